package io.kbdiag.engine.rules;

import io.kbdiag.facts.Standing;
import io.kbdiag.facts.State;

/** A state for which its host has another source too. */
public record Contested(State state, String topic) {
    public String host() {
        return state.host();
    }

    public Standing standing() {
        return state.standing();
    }

    public String reading() {
        return state.reading();
    }

    public boolean isAfter(Contested other) {
        return state.isAfter(other.state);
    }
}
