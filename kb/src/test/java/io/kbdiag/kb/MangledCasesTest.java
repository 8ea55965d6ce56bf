package io.kbdiag.kb;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.kbdiag.collect.InputException;
import io.kbdiag.engine.Diagnoser;
import io.kbdiag.engine.internal.cases.CaseRunner;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What happens to a paste on its way into a ticket leaves the ranking alone. */
class MangledCasesTest {
    private static final Diagnoser DIAGNOSER = BuiltIn.DIAGNOSER;
    private static final List<CaseRunner.Filed> CASES = BuiltIn.SOME_CASES.stream()
            // A facts file is not a paste.
            .filter(filed -> !filed.expected().input().matches("(?s)\\s*\\{\\s*\"(?!level|ts|log\"|time).*"))
            .toList();

    private static final Map<String, List<String>> CLEAN = new HashMap<>();

    @Test
    void encodingsAndLineEndings() throws InputException {
        List<Charset> charsets = List.of(UTF_8, UTF_16, Charset.forName("GB18030"));
        assertThat(changedBy((text, random) -> text.replace("\n", "\r\n").getBytes(charsets.get(random.nextInt(3)))))
                .isEmpty();
    }

    @Test
    void quotingFencesAndColours() throws InputException {
        assertThat(changedBy((text, random) -> (switch (random.nextInt(4)) {
                            case 0 -> eachLine(text, line -> "> " + line);
                            case 1 -> "```\n" + text + "\n```\n";
                            case 2 -> "{code}\n" + text + "\n{code}\n";
                            default -> eachLine(text, line -> "\u001b[0;33m" + line + "\u001b[0m");
                        })
                        .getBytes(UTF_8)))
                .isEmpty();
    }

    @Test
    void theGutterOfAProvisionerOrACiSystem() throws InputException {
        List<String> gutters = List.of(
                "2025-03-04T10:11:12.1234567Z ",
                "[2025-03-04T10:11:12.123Z] ",
                "==> amazon-ebs: ",
                "module.nodes.null_resource.first (remote-exec): ",
                "[   32.118822] cloud-init[1234]: ");
        assertThat(changedBy((text, random) -> {
                    String gutter = gutters.get(random.nextInt(gutters.size()));
                    // A facts file is no program's output.
                    return (text.startsWith("{") ? text : eachLine(text, line -> gutter + line)).getBytes(UTF_8);
                }))
                .isEmpty();
    }

    @Test
    void noise() throws InputException {
        assertThat(changedBy((text, random) -> ("Hi all, please have a look at this.\n\n" + chatter(random) + "\n"
                                + text + "\n\nThanks in advance!\n\n" + chatter(random))
                        .getBytes(UTF_8)))
                .isEmpty();
    }

    private static String chatter(Random random) {
        return "$ uptime\n 09:12:01 up 3 days,  2 users,  load average: 0.10, 0.20, 0.30\n$ tail /var/log/cron\n"
                + ("CRON[" + random.nextInt(30_000) + "]: (root) CMD (run-parts /etc/cron.hourly)\n")
                        .repeat(1 + random.nextInt(20));
    }

    @Test
    void wrappingByATerminal() throws InputException {
        assertThat(changedBy((text, random) -> {
                    int width = List.of(80, 100, 120, 132).get(random.nextInt(4));
                    return eachLine(text, line -> line.replaceAll("(.{" + width + "})(?=.)", "$1\n"))
                            .getBytes(UTF_8);
                }))
                .isEmpty();
    }

    private static String eachLine(String text, UnaryOperator<String> change) {
        return text.lines().map(change).collect(Collectors.joining("\n", "", "\n"));
    }

    private static List<String> changedBy(BiFunction<String, Random, byte[]> mangle) throws InputException {
        assertThat(CASES).isNotEmpty();
        List<String> changed = new ArrayList<>();
        for (CaseRunner.Filed filed : CASES) {
            String text = filed.expected().input();
            // Seeded by the case, so that a new case changes nothing for the others.
            byte[] mangled = mangle.apply(text, new Random(new Random(text.hashCode()).nextLong()));
            if (!CLEAN.containsKey(text)) {
                CLEAN.put(text, ranking(text.getBytes(UTF_8)));
            }
            List<String> before = CLEAN.get(text);
            List<String> after = ranking(mangled);
            if (!before.equals(after)) {
                changed.add(filed.title() + ": " + before + " became " + after + "\n" + new String(mangled, UTF_8));
            }
        }
        assertThat(CLEAN.values()).anyMatch(causes -> !causes.isEmpty());
        return changed;
    }

    private static List<String> ranking(byte[] input) throws InputException {
        return DIAGNOSER
                .diagnose(DIAGNOSER
                        .collector()
                        .newIncident()
                        .addStream("input", new ByteArrayInputStream(input))
                        .finish()
                        .facts())
                .causes()
                .stream()
                .filter(cause -> cause.confidence() >= 0.5)
                .map(cause -> cause.id())
                .toList();
    }
}
