package io.kbdiag.engine.internal.drl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PossibleRulesTest {
    private final PossibleRules rules = new PossibleRules(List.of(
            new Needs(List.of(), List.of("Arch")),
            new Needs(List.of(List.of("#a", "#b"), List.of("Swap")), List.of("Cure")),
            new Needs(List.of(List.of("Cure"), List.of("Arch")), List.of()),
            new Needs(List.of(List.of("Plan")), List.of(Needs.ANYTHING))));

    @Test
    void twoThingsForOneNeedDoNotMeetAnother() {
        assertThat(rules.given(Set.of("#a", "#b")).stream()).containsExactly(0);
    }

    @Test
    void whatOneRuleMakesMeetsTheNeedOfAnother() {
        assertThat(rules.given(Set.of("#b", "Swap")).stream()).containsExactly(0, 1, 2);
    }

    @Test
    void aRuleThatMayMakeAnythingAllowsAll() {
        assertThat(rules.given(Set.of("Plan"))).isNull();
    }
}
