package io.kbdiag.engine.rules;

/** How much a piece of evidence says. The percentages are what it gives a cause of usual prior, on its own. */
public enum Strength {
    /** About 8%: worth knowing, and no more. */
    HINT(1.0),
    /** About 18%: one of many things that look like this. */
    WEAK(2.0),
    /** About 38%: one of two or three. */
    MODERATE(3.0),
    /** About 62%: the best guess, with real rivals. */
    LIKELY(4.0),
    /** About 90%: right in most such reports. */
    STRONG(5.8),
    /** About 98%: nothing else looks like this. */
    DECISIVE(7.8);

    private final double logOdds;

    Strength(double logOdds) {
        this.logOdds = logOdds;
    }

    public double logOdds() {
        return logOdds;
    }

    public boolean atLeast(Strength other) {
        return compareTo(other) >= 0;
    }
}
