package io.kbdiag.engine.rules;

import java.util.List;
import java.util.stream.Stream;

/** A suspected cause with its own evidence added up, before other causes are looked at. */
public record Hypothesis(String cause, String host, double logOdds, List<Weighed> evidence) {
    public Hypothesis {
        evidence = List.copyOf(evidence);
    }

    public double confidence() {
        return 1 / (1 + Math.exp(-logOdds));
    }

    public boolean hasDecisiveSupport() {
        return support().anyMatch(evidence -> evidence.strength() == Strength.DECISIVE);
    }

    /** Whether all that speaks for this cause is in lines that the other one also accounts for. */
    public boolean restsOnLinesOf(Hypothesis other) {
        return !evidence.isEmpty() && support().allMatch(mine -> other.support().anyMatch(mine::citesLineOf));
    }

    private Stream<Evidence> support() {
        return evidence.stream().map(Weighed::evidence).filter(piece -> piece.effect() == Effect.SUPPORTS);
    }
}
