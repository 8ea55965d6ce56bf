package io.kbdiag.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The manual page of a cause, and its working for an incident. */
@ExtendWith(OwnCache.class)
class ExplainTest {
    private final Folder folder;

    ExplainTest(@TempDir Path root) {
        folder = new Folder(root);
    }

    private static final String LINE = "error: broker on port 8201 refused lease a1\n";

    private static String explain(String input, String... more) {
        Invocation run = Invocation.with(
                input,
                Map.of("KBDIAG_RULES", Folder.STORED_PACK.toString()),
                Stream.concat(Stream.of("explain"), Stream.of(more)).toArray(String[]::new));
        return (run.out() + run.err()).replaceAll("\\s+", " ");
    }

    @Test
    void thePageHasEvidenceChecksAndFixes() {
        assertThat(explain("", "broker-sealed"))
                .contains(
                        "The broker refuses a lease + STRONG",
                        "is not installed rules it out",
                        "systemctl is-active broker-agent",
                        "brokerctl unseal --port 8200",
                        "To undo: brokerctl seal",
                        "It brings about: swap-enabled",
                        "stored 1.0.0");
        assertThat(explain("", "broker-sealed", "--lang", "zh")).contains("规则寻找的证据", "broker 拒绝发放租约");
    }

    @Test
    void aMisspeltCauseGetsASuggestion() {
        assertThat(explain("", "broker-seled"))
                .contains("unknown cause \"broker-seled\"; did you mean \"broker-sealed\"?");
    }

    @Test
    void theSumAddsUpAndSilentRulesTellUnknownFromDifferent() {
        assertThat(explain(LINE, "broker-sealed", "-"))
                .contains(
                        "-3.50 Before any evidence",
                        "+5.80 The broker refuses a lease stdin:1",
                        "+2.30 Log-odds in all, which is a chance of 90.9% 90%")
                .contains("Unknown: nothing in the input gives ServiceState( name == \"broker-agent\" )")
                .doesNotContain("Different");
        assertThat(explain(LINE + "$ systemctl is-active broker-agent\nactive\n", "broker-sealed", "-"))
                .contains(
                        "-7.80 The broker's agent runs",
                        "Different: activity == Activity.FAILED does not hold for ServiceState( name: broker-agent, activity: ACTIVE");
    }

    @Test
    void theFirstFailingConditionMayBeALaterOne() {
        assertThat(explain("$ systemctl is-active broker-agent\nfailed\n", "broker-sealed", "-"))
                .contains("broker.drl:14 First failing condition: exists Failure(", "No evidence supports it");
        assertThat(explain(
                        "$ systemctl is-active kubelet\nfailed\n$ systemctl is-active broker-agent\nfailed\n$ systemctl is-active broker-agent\nactive\n",
                        "broker-sealed",
                        "-"))
                .contains("First failing condition: not Outdated( fact == $agent ) Different: it must be absent");
    }

    @Test
    void builtInRulesAreProbedToo() {
        String input = folder.file(
                "in.txt",
                Folder.SWAP + "$ cat /proc/swaps\nFilename Type Size Used Priority\n/swap.img file 2097148 0 -2\n");
        assertThat(folder.run("explain", "swap-enabled", input).out()).contains("Different: !on does not hold for");
    }
}
