package io.kbdiag.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.kbdiag.engine.internal.report.Screen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnoseCommandTest {
    private static final String FACTS = example("cgroup-v2/facts.json");

    @TempDir
    Path folder;

    private static String example(String name) {
        return Invocation.ROOT.resolve("examples").resolve(name).toString();
    }

    private static JsonNode json(String line) throws IOException {
        return new ObjectMapper().readTree(line);
    }

    @ParameterizedTest
    @CsvSource({
        "cgroup-v2/facts.json, diagnosed, cgroup-v2-unsupported",
        "driver-mismatch/paste.txt, diagnosed, cgroup-driver-mismatch",
        "permissive-retry/paste.txt, diagnosed, filesystem-noexec",
        "rancher-exit/rancher.log, inconclusive, k3s.log",
        "healthy/kubelet.log, no-fault-found, invalid capacity 0"
    })
    void eachExampleGivesItsAnswerWithinEightyColumns(String name, String verdict, String shown) throws IOException {
        assertThat(json(Invocation.of("--format", "json", example(name)).out())
                        .get("verdict")
                        .asText())
                .isEqualTo(verdict);
        for (String language : List.of("en", "zh")) {
            Invocation run = Invocation.of("--lang", language, example(name));
            assertThat(run.status()).isZero();
            assertThat(run.err()).isEmpty();
            assertThat(run.out()).contains(shown).doesNotContain("\u001b");
            // Only a command may be wider, since wrapping would break it.
            String commands =
                    Invocation.of("--format", "json", example(name)).out().replace("\\", "");
            assertThat(run.out().lines().filter(line -> Screen.columns(line) > 80))
                    .allMatch(line -> commands.contains(line.strip().replace("\\", "")));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "markdown"})
    void aReasonThatOneLineGivesTwiceIsShownOnce(String format) {
        String paste = """
                # kubeadm init
                error execution phase preflight: [preflight] Some fatal errors occurred:
                # which iptables conntrack ip
                /usr/sbin/ip
                """;
        String reason = "A program that every node needs is missing";
        assertThat(Invocation.with(paste, Map.of(), "--format", "json").out())
                .containsPattern(reason + ".*\"weight\".*" + reason);
        assertThat(Invocation.with(paste, Map.of(), "--format", format).out()).containsOnlyOnce(reason);
    }

    @Test
    void aPipeIsReadAndTheLocaleChoosesTheLanguage() throws IOException {
        Invocation run = Invocation.with(Files.readString(Path.of(FACTS)), Map.of("LANG", "zh_CN.UTF-8"));
        assertThat(run.out()).contains("cgroup-v2-unsupported").containsPattern("\\p{IsHan}");
    }

    @Test
    void eachReportsEveryInputInOrderAndGoesOnPastABadOne() throws IOException {
        Invocation run =
                Invocation.of("--each", "--format", "json", FACTS, "no-such-file", example("healthy/kubelet.log"));
        List<String> lines = run.out().lines().toList();
        assertThat(run.status()).isEqualTo(2);
        assertThat(lines).hasSize(3);
        assertThat(json(lines.get(0)).at("/causes/0/id").asText()).isEqualTo("cgroup-v2-unsupported");
        assertThat(json(lines.get(1)).get("error").asText()).contains("no-such-file");
        assertThat(json(lines.get(2)).get("verdict").asText()).isEqualTo("no-fault-found");
    }

    @Test
    void failOnExitsWithOneOnlyWhenACauseReachesIt() {
        assertThat(Invocation.of("--fail-on", "70", FACTS).status()).isEqualTo(1);
        assertThat(Invocation.of("--fail-on", "100", FACTS).status()).isZero();
        assertThat(Invocation.of("--fail-on", "0.7", FACTS).err()).contains("whole percentage");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"''|empty", "'{\"cgroupVersion\": \"v3\"}'|v3", "'{\"schemaVersion\": 1,\n\"arch\": }'|:2"})
    void badInputGetsOneLineThatNamesFileAndCause(String content, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("facts.json"), content);
        Invocation run = Invocation.of(file.toString());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err().lines()).singleElement().asString().contains("facts.json", cause);
    }

    @Test
    void anUnknownFailureIsShownAndNothingIsGuessed() throws IOException {
        String log = "May 05 10:00:01 n1 kubelet[7]: F0505 10:00:01.000000 7 gadget.go:9] the gadget is out of tune\n";
        Invocation run = Invocation.with(log, Map.of());
        assertThat(run.out()).contains("no rule explains it", "the gadget is out of tune", "Next, run this");
        assertThat(json(Invocation.with(log, Map.of(), "--format", "json").out())
                        .get("causes"))
                .isEmpty();
    }

    @Test
    void aMereResemblanceIsNotPassedOffAsAnExplanation() {
        String log = "kubelet looks at /proc/swaps and fstab\nerror: giving up\n";
        assertThat(Invocation.with(log, Map.of()).out()).contains("no rule explains it", "only faint", "swap-enabled");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "markdown", "jira", "html"})
    void everyFormatNamesTheCauseAndWhatWasRuledOutInTheSameBytesEachTime(String format) {
        String[] args = {"--format", format, example("permissive-retry/paste.txt")};
        String report = Invocation.of(args).out();
        assertThat(report.replace("\\-", "-")).contains("filesystem-noexec", "selinux-denial");
        assertThat(Invocation.of(args).out()).isEqualTo(report);
    }

    @Test
    void helpHasExamplesAndExitCodes() {
        assertThat(Invocation.of("--help").out()).contains("kbdiag facts.json", "Exit codes");
    }
}
