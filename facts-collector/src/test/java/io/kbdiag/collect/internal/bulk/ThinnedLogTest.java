package io.kbdiag.collect.internal.bulk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kbdiag.collect.Signature;
import io.kbdiag.collect.internal.Heading;
import io.kbdiag.collect.internal.Intake;
import io.kbdiag.collect.internal.SectionWriter;
import io.kbdiag.collect.internal.scan.SignatureIndex;
import io.kbdiag.collect.internal.text.Transcript;
import io.kbdiag.facts.Fact;
import io.kbdiag.facts.Role;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThinnedLogTest {
    private static final SignatureIndex SIGNATURES = new SignatureIndex(List.of(
            signature("exec-failed", Role.FATAL, "status=203/", "code=dumped"),
            signature("exit", Role.SYMPTOM, "exited, code=\\w+, status=(?P<status>\\d+)"),
            signature("denied", Role.FAULT, "avc: denied .*permissive=0"),
            signature("old", Role.CONTEXT, "kubeletVersion=\"v1\\.2[0-3]\\."),
            signature("module", Role.FAULT, "module (?P<name>\\w+) not found"),
            signature("noise", Role.HARMLESS, "stream closed"),
            new Signature("port", Role.FAULT, "", List.of("listen tcp"), List.of(":53\\b"))));

    private static final Heading JOURNAL = new Heading("journal", 0, "", "journalctl", null, false);

    /** N is a number, H an id, W a word; one of the values between braces is taken. */
    private static final List<String> MESSAGES = List.of(
            "systemd[1]: kubelet.service: Main process exited, code=exited, status={1|2|203|208|255}/FAILURE",
            "systemd[1]: kubelet.service: Scheduled restart job, restart counter is at N.",
            "kernel: avc: denied { read } for pid=N comm=\"runc\" permissive={0|1}",
            "k{3|0}s[N]: time=\"2031-03-04T05:06:07Z\" level={info|error} msg=\"container \\\"H\\\" took N.Nms\"",
            "kubelet[N]: {I|E|F}0304 05:06:07.N N server.go:41] \"Kubelet version\" kubeletVersion=\"v1.2{1|3|4|8}.N\"",
            "kubelet[N]: E0304 05:06:07.N N a.go:7] dial tcp 10.0.0.{1|2}:{6443|2379|9345}: connect: connection refused",
            "kubelet[N]: E0304 05:06:07.N N a.go:9] mkdir /var/lib/kubelet/pods/id0H: no space left on device",
            "kubelet[N]: I0304 05:06:07.N N b.go:2] \"SyncLoop ADD\" pod=\"default/web-W\"",
            "kubelet[N]: E0304 05:06:07.N N c.go:3] \"Lost\" pod=\"default/web-{x7k2p|qwrtz|mmmmm|other}\"",
            "containerd[N]: listen tcp :{53|80|5300}: no luck",
            "modprobe[N]: module {bad|dab|fee|x86} not found",
            "containerd[N]: level=error msg=\"stream closed: permission denied\"",
            "sshd[N]: 用户 W 已登录");

    private static final Pattern GAP = Pattern.compile("\\{([\\w|]+)}|(?<![A-Z])[NHW](?![A-Z])");

    /** What may stand under an entry. */
    private static final List<String> LOOSE = List.of(
            "\tgoroutine 7: cannot allocate memory",
            "panic: module {bad|dab} not found\n\ngoroutine N [running]:\n\tmain.go:12 +0xH",
            "░░ Subject: Unit process exited\n░░ The exit code is {1|203}.\n░░ The job identifier is N.",
            "[N.N] kubelet exited, code=exited, status={1|2|203}/FAILURE");

    private static Signature signature(String id, Role role, String... patterns) {
        return new Signature(id, role, "", List.of(patterns), List.of());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void givesExactlyTheFactsOfReadingEveryLine(int seed) throws Exception {
        Random random = new Random(seed);
        List<String> lines = journal(random, seed <= 2 ? 30_000 : 3000, seed == 2 ? 3 : 400);

        Intake plain = new Intake(SIGNATURES);
        try (SectionWriter section = plain.open(JOURNAL)) {
            for (int i = 0; i < lines.size(); i++) {
                section.line(i + 1, lines.get(i));
            }
        }
        Intake fast = new Intake(SIGNATURES);
        String text = String.join(seed % 2 == 0 ? "\r\n" : "\n", lines) + (seed % 3 == 0 ? "" : "\n");
        read(text, fast);

        assertThat(plain.finish().facts()).hasSizeGreaterThan(30);
        assertThat(described(fast)).containsExactlyElementsOf(described(plain));
    }

    @ParameterizedTest
    @ValueSource(ints = {1 << 16, 65_537, 1 << 19})
    void passesOnFewLinesPastThePasteAndAccountsForAll(int blockSize) throws IOException {
        List<String> lines = journal(new Random(9), 60_000, 3);
        ThinnedLog log = thinned(String.join("\n", lines) + "\n", blockSize);
        byte[] line = new byte[4096];
        int number = 0;
        long passedLate = 0;
        long stoodFor = 0;
        for (int length = log.read(line); length > 0; length = log.read(line)) {
            number += (int) log.skipped() + 1;
            assertThat(new String(line, 0, length - 1, StandardCharsets.UTF_8)).isEqualTo(lines.get(number - 1));
            passedLate += number > 20_000 ? 1 : 0;
            stoodFor += log.repeats();
        }
        assertThat(number).isEqualTo(lines.size());
        assertThat(stoodFor).isEqualTo(lines.size());
        assertThat(passedLate).isLessThan(8000);
    }

    @Test
    void keepsACommandAndItsOutputInTheMiddleOfALongLog() throws IOException {
        String log = String.join("\n", journal(new Random(3), 15_000, 400)) + "\n";
        String typed = "$ cat daemon.json\n{\n\"a\": {\n},\n\"b\": {\n},\n\"c\": {\n},\n}\n";
        assertThat(thinned(log + typed + log, 1 << 16).readAllBytes())
                .asString(StandardCharsets.UTF_8)
                .contains(typed);
    }

    @Test
    void keepsWhatIsNoLogWholeEvenIfALineIsLongerThanABlock() throws IOException {
        String text = "a\n\n" + "x".repeat(1000) + "\nb\rc\nb\rc\nb\rc\nend";
        assertThat(thinned(text, 64).readAllBytes())
                .asString(StandardCharsets.UTF_8)
                .isEqualTo(text);
    }

    @Test
    void reportsDamageAfterWhatCouldBeRead() throws IOException {
        InputStream broken = new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("cut off");
            }
        };
        ThinnedLog log = new ThinnedLog("one\ntwo".getBytes(StandardCharsets.UTF_8), broken, SIGNATURES, 64);
        ByteArrayOutputStream read = new ByteArrayOutputStream();
        assertThatThrownBy(() -> log.transferTo(read)).hasMessage("cut off");
        assertThat(read.toString(StandardCharsets.UTF_8)).isEqualTo("one\ntwo");
    }

    private static void read(String text, Intake intake) throws Exception {
        Transcript.read(JOURNAL, new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), intake);
    }

    private static ThinnedLog thinned(String text, int blockSize) {
        return new ThinnedLog(
                new byte[0], new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), SIGNATURES, blockSize);
    }

    /** In their order, but without their places in it, which count only the lines that were read. */
    private static List<String> described(Intake intake) {
        return intake.finish().facts().stream()
                .sorted(Comparator.comparing(Fact::moment).thenComparing(Object::toString))
                .map(fact -> fact.toString().replaceAll("place=\\d+", ""))
                .toList();
    }

    private static List<String> journal(Random random, int length, int entriesPerLoose) {
        LocalDateTime time = LocalDateTime.of(2031, 3, 4, 5, 6);
        List<String> lines = new ArrayList<>();
        while (lines.size() < length) {
            time = time.plusSeconds(random.nextInt(5) / 4);
            lines.add(time.format(DateTimeFormatter.ISO_LOCAL_DATE_TIME) + "+0000 node" + random.nextInt(2) + " "
                    + oneOf(MESSAGES, random));
            if (random.nextInt(entriesPerLoose) == 0) {
                lines.addAll(oneOf(LOOSE, random).lines().toList());
            }
        }
        return lines;
    }

    private static String oneOf(List<String> templates, Random random) {
        return GAP.matcher(templates.get(random.nextInt(templates.size())))
                .replaceAll(gap -> filling(gap.group(), random));
    }

    private static String filling(String gap, Random random) {
        String[] values = gap.replaceAll("[{}]", "").split("\\|");
        return switch (gap) {
            case "N" -> String.valueOf(100_000 + random.nextInt(900_000));
            case "H" -> "1" + HexFormat.of().toHexDigits(random.nextLong());
            case "W" -> Integer.toString(random.nextInt(1 << 25), 36);
            // The last values are rare, so that some first turn up late.
            default -> values[random.nextInt(random.nextInt(30) == 0 ? values.length : Math.max(1, values.length - 1))];
        };
    }
}
