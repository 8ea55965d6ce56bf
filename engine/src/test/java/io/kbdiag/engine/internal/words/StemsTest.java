package io.kbdiag.engine.internal.words;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StemsTest {
    @Test
    void formsOfOneWordAreOneStem() {
        assertThat(Stems.in("Mounting mounted MOUNTS mount")).containsOnly("mount");
    }

    @Test
    void aCompoundNameIsItsWords() {
        assertThat(Stems.in("failSwapOn fail-swap_on")).containsExactly("fail", "swap", "on", "fail", "swap", "on");
    }

    @Test
    void portsCountAndOtherNumbersDoNot() {
        assertThat(Stems.in("dial 10.0.0.5:6443 in 300 ms, server.go:274 id e3b0c44298fc x509"))
                .containsExactly("dial", "6443", "in", "ms", "go", "id", "x509");
    }

    @Test
    void neighboursCountAsPairsAndSmallWordsOnlyThere() {
        assertThat(Stems.withPairs("out of space left"))
                .containsExactlyInAnyOrder("spac", "left", "of spac", "spac left");
    }
}
