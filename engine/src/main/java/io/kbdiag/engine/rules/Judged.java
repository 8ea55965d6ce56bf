package io.kbdiag.engine.rules;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hypothesis with the chance that it is a cause in its own right.
 *
 * @param byRules that chance before any lead
 * @param explainedBy the cause that accounts for it; null if none does
 * @param leads one if the words of the input resemble it, or else none
 */
public record Judged(
        Hypothesis hypothesis, double byRules, @Nullable String explainedBy, List<Lead> leads) {
    private static final Comparator<Judged> BEST_FIRST = Comparator.comparingDouble(Judged::chance)
            .reversed()
            .thenComparing(judged -> judged.hypothesis.cause())
            .thenComparing(judged -> judged.hypothesis.host());

    public Judged {
        leads = List.copyOf(leads);
    }

    public boolean hasLead() {
        return !leads.isEmpty();
    }

    public double chance() {
        return hasLead() ? leads.get(0).raise(byRules) : byRules;
    }

    /** What the lead adds, in log-odds to two places. */
    public double gain() {
        return Math.round(100 * Math.log(chance() / (1 - chance()) * (1 - byRules) / byRules)) / 100.0;
    }

    public boolean isAbove(Judged other) {
        return BEST_FIRST.compare(this, other) < 0;
    }
}
