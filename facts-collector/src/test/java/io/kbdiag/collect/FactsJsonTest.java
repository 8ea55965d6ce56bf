package io.kbdiag.collect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.kbdiag.facts.Arch;
import io.kbdiag.facts.Cgroup;
import io.kbdiag.facts.CgroupVersion;
import io.kbdiag.facts.ConfigFile;
import io.kbdiag.facts.Cpu;
import io.kbdiag.facts.Fact;
import io.kbdiag.facts.LogSignature;
import io.kbdiag.facts.Role;
import io.kbdiag.facts.SelinuxMode;
import io.kbdiag.facts.UnmatchedLine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FactsJsonTest {
    /** Written by the first release. Never edit it: such files must open whole for ever. */
    private static final Path VERSION_1 = Path.of("src/test/resources/version-1.facts.json");

    private final Collector collector = new Collector(List.of());
    private final Collector later = new Collector(
            List.of(new Signature("melted", Role.FATAL, "", List.of("widget (?P<n>\\d+) has melted"), List.of())));

    @TempDir
    Path folder;

    @Test
    void aVersionOneFileOpensWhole() throws Exception {
        Collected read = collector.newIncident().addFile(VERSION_1).finish();
        JsonNode stored = new ObjectMapper().readTree(VERSION_1.toFile());
        JsonNode rewritten = new ObjectMapper().readTree(FactsJson.format(read));

        assertThat(read.warnings()).isEmpty();
        assertThat(read.facts().stream().map(Fact::getClass).distinct()).hasSize(62);
        stored.properties()
                .forEach(type -> type.getValue()
                        .path(0)
                        .properties()
                        .forEach(part -> assertThat(
                                        rewritten.path(type.getKey()).path(0).path(part.getKey()))
                                .as(type.getKey() + "." + part.getKey())
                                .isEqualTo(part.getValue())));
    }

    @Test
    void laterRulesReadTheLinesThatWentUnmatched() throws Exception {
        List<Fact> facts = later.newIncident().addFile(VERSION_1).finish().facts();

        assertThat(Found.all(facts, UnmatchedLine.class)).isEmpty();
        assertThat(Found.all(facts, LogSignature.class))
                .map(line -> line.id() + line.captures() + line.count())
                .contains("melted{n=7}5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"cgroupVersion\": \"Ｖ２\", \"arch\": \"arm64\"}",
                "{\"cgroupVersion\": 2, \"arch\": \"arm64\"}",
                "{\"CGROUPVERSION\": \"V2\", \"Arch\": [\"AARCH64\"]}",
                "{\"cgroup_version\": {\"value\": \"cgroup2fs\"}, \"arch\": \"linux/arm64\",}",
                "```json\r\n{“cgroupVersion”: “v2”, “arch”: “arm64”}\r\n```"
            })
    void usualSpellingsAreAccepted(String typed) throws Exception {
        List<Fact> facts = collector.scan("stdin", typed);

        assertThat(Found.one(facts, CgroupVersion.class).value()).isEqualTo(Cgroup.V2);
        assertThat(Found.one(facts, Arch.class).value()).isEqualTo(Cpu.AARCH64);
    }

    @Test
    void linesAreLoggedInTheStateGivenWhereverTheyStand() throws Exception {
        List<Fact> facts =
                later.scan("facts.json", "{\"logs\": [\"widget 1 has melted\"], \"selinuxMode\": \"Permissive\"}");

        assertThat(Found.one(facts, LogSignature.class).isAfter(Found.one(facts, SelinuxMode.class)))
                .isTrue();
    }

    @Test
    void anUnknownKeyIsAWarningWithTheNearestOne() throws Exception {
        assertThat(collector
                        .newIncident()
                        .addText("facts.json", "{\"selinuxMod\": \"on\"}")
                        .finish()
                        .warnings())
                .containsExactly("facts.json:1: unknown key \"selinuxMod\" was ignored; did you mean \"selinuxMode\"?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"cgroupVersion": "v3"}   | facts.json:1:19: cgroupVersion cannot be "v3"; use one of v1, v2, none
            {"cgroupVersion": "v2"    | facts.json:1:23: malformed JSON
            {"schemaVersion": 2}      | facts.json:1:19: schemaVersion 2 is newer
            [1, 2]                    | facts.json:1:1: expected an object
            hello                     | facts.json:1:
            `  `                      | facts.json: is empty
            """)
    void badInputNamesFilePlaceAndCause(String text, String message) {
        assertThatThrownBy(() -> collector.scan("facts.json", text))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(message)
                .hasMessageNotContaining("\n");
    }

    @Test
    void aBadFirstValueIsRefusedWhateverTheFileIsCalled() {
        assertThatThrownBy(() -> collector.scan("body", "{\"schemaVersion\": NaN, \"cgroupVersion\": \"v2\"}"))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("body:1:");
    }

    @Test
    void missingAndBinaryFilesAreNamed() throws Exception {
        Path binary = Files.write(folder.resolve("core"), new byte[] {0x7f, 'E', 'L', 'F', 2, 1, 1, 0});

        assertThatThrownBy(() -> collector.newIncident().addFile(binary))
                .hasMessage(binary + ": is binary data, not text");
        assertThatThrownBy(() -> collector.newIncident().addFile(folder.resolve("gone")))
                .hasMessageEndingWith("gone: no such file or directory");
    }

    @Test
    void aBrokenDaemonJsonIsAFactAndNoError() throws Exception {
        assertThat(Found.one(collector.scan("daemon.json", "{\n  \"debug\": true,\n}\n"), ConfigFile.class)
                        .problem())
                .isNotNull();
    }

    @Test
    void writingReplacesTheFileAndKeepsItsMode() throws Exception {
        Path file = Files.writeString(folder.resolve("facts.json"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path oldInode = Files.createLink(folder.resolve("before"), file);

        FactsJson.write(new Collected(List.of(new Arch(Cpu.ARM)), List.of()), file);

        assertThat(oldInode).hasContent("old");
        assertThat(file).content().contains("\"arm\"");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("facts.json", "before");
    }
}
