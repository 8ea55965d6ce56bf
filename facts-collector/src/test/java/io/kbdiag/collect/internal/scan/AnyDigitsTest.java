package io.kbdiag.collect.internal.scan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnyDigitsTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            avc: denied .*permissive=0;      avc: denied { read } for pid=4711 permissive=1;  permissive=1
            killed \\d+ \\((?:k3s|etcd);       Killed 4711 (k0s);                               k0s
            pull.*\\b40[13]\\b;                pull 9f3a1207 gave 503;                          503
            status=2.*at (?P<port>\\d+);      status=203 of pid 4711 at 6443;                  status=203,6443
            """)
    void namesOnlyTheDigitsThatThePatternSpellsOrCaptures(String pattern, String message, String parts) {
        List<String> telling = new ArrayList<>();
        assertThat(new Wording(pattern).findsWithAnyDigits(message, telling::add))
                .isTrue();
        assertThat(telling).containsExactly(parts.split(","));
    }
}
