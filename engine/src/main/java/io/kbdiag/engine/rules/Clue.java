package io.kbdiag.engine.rules;

import io.kbdiag.facts.Fact;

/** A line whose words may tell something of a fault that no rule settles. */
public record Clue(Fact sign, String text) {
    public String host() {
        return sign.host();
    }
}
