package io.kbdiag.engine.rules;

import io.kbdiag.facts.Fact;
import java.util.List;

/**
 * A resemblance that counts. It is no evidence: it only moves a cause up the ranking, after all evidence is weighed.
 *
 * @param ceiling the chance to which the closest resemblance would take the cause
 */
public record Lead(Resemblance resemblance, double ceiling) implements Conclusion {
    public String cause() {
        return resemblance.cause();
    }

    @Override
    public List<Fact> basis() {
        return List.of(resemblance.clue().sign());
    }

    double raise(double chance) {
        return chance + Math.max(0, ceiling - chance) * resemblance.closeness();
    }
}
