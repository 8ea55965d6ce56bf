package io.kbdiag.kb;

import static org.assertj.core.api.Assertions.assertThat;

import io.kbdiag.collect.internal.bulk.ThinnedLog;
import io.kbdiag.collect.internal.log.LogLine;
import io.kbdiag.collect.internal.scan.Meaning;
import io.kbdiag.collect.internal.scan.Messages;
import io.kbdiag.collect.internal.scan.SignatureIndex;
import io.kbdiag.engine.catalogue.Catalogue;
import io.kbdiag.engine.catalogue.SignatureEntry;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The collector's own test of thinning has a few made-up patterns. This one has every pattern of the pack. */
class ThinningTest {
    private static final Collection<SignatureEntry> ENTRIES =
            Catalogue.onClassPath().signatures();
    private static final SignatureIndex SIGNATURES =
            new SignatureIndex(ENTRIES.stream().map(SignatureEntry::toSignature).toList());

    @Test
    void examplesWithOtherDigitsAreCountedAsIfEachWereRead() throws IOException {
        Random random = new Random(1);
        List<String> lines = new ArrayList<>();
        ENTRIES.stream()
                .flatMap(entry -> entry.examples().stream())
                .filter(example -> example.chars().anyMatch(Character::isDigit))
                .forEach(example -> {
                    for (int copy = 0; copy < 12; copy++) {
                        lines.add("Mar 04 05:06:07 node1 k3s[7]: " + withOtherDigits(example, copy % 4, random) + "\n");
                    }
                });
        Collections.shuffle(lines, random);
        Map<String, Long> plain = new TreeMap<>();
        lines.forEach(line -> count(line, 1, plain));

        byte[] text = String.join("", lines).getBytes(StandardCharsets.UTF_8);
        ThinnedLog log = new ThinnedLog(new byte[0], new ByteArrayInputStream(text), SIGNATURES, 1 << 19);
        Map<String, Long> thinned = new TreeMap<>();
        byte[] line = new byte[1 << 14];
        int passed = 0;
        for (int length = log.read(line); length > 0; length = log.read(line)) {
            count(new String(line, 0, length, StandardCharsets.UTF_8), log.repeats(), thinned);
            passed++;
        }

        assertThat(passed).isLessThan(lines.size() / 2);
        assertThat(thinned).hasSizeGreaterThan(500).isEqualTo(plain);
    }

    private static String withOtherDigits(String example, int changes, Random random) {
        StringBuilder text = new StringBuilder(Messages.plain(example));
        int[] digits = IntStream.range(0, text.length())
                .filter(at -> Character.isDigit(text.charAt(at)))
                .toArray();
        for (int change = 0; change < changes; change++) {
            text.setCharAt(digits[random.nextInt(digits.length)], (char) ('0' + random.nextInt(10)));
        }
        return text.toString();
    }

    private static void count(String line, long times, Map<String, Long> hits) {
        LogLine entry = LogLine.parse(line.strip());
        Meaning.of(Messages.plain(entry.message()), entry.severity(), SIGNATURES, null)
                .hits()
                .forEach(hit -> hits.merge(hit.signature().id() + hit.captures(), times, Long::sum));
    }
}
