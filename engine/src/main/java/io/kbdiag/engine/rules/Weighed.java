package io.kbdiag.engine.rules;

/** Distinct evidence, with the share of its strength that counts. */
public record Weighed(Evidence evidence, double share) implements AboutEvidence {
    /** In hundredths of log-odds, because a sum of whole numbers does not depend on its order. */
    public int points() {
        return (int) Math.round(strength().logOdds() * share * (effect() == Effect.SUPPORTS ? 100 : -100));
    }
}
