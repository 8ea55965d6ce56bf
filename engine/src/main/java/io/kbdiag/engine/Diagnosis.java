package io.kbdiag.engine;

import io.kbdiag.engine.catalogue.Fix;
import io.kbdiag.engine.rules.Effect;
import io.kbdiag.engine.rules.Strength;
import io.kbdiag.facts.Origin;
import io.kbdiag.facts.Unseen;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the rules concluded about one incident.
 *
 * @param hosts what is known of each host, in a few words
 * @param causes best first
 * @param failures the last and gravest signs that something fails
 * @param harmless lines that look bad and are not
 * @param unseen what a collector could not read
 */
public record Diagnosis(
        Verdict verdict,
        List<Host> hosts,
        List<Finding> causes,
        List<Excluded> ruledOut,
        List<Disagreement> conflicts,
        List<Request> nextChecks,
        List<Remark> failures,
        List<Remark> harmless,
        List<Unseen> unseen,
        List<PackVersion> packs) {
    public Diagnosis {
        hosts = List.copyOf(hosts);
        causes = List.copyOf(causes);
        ruledOut = List.copyOf(ruledOut);
        conflicts = List.copyOf(conflicts);
        nextChecks = List.copyOf(nextChecks);
        failures = List.copyOf(failures);
        harmless = List.copyOf(harmless);
        unseen = List.copyOf(unseen);
        packs = List.copyOf(packs);
    }

    /** The confidence in the first cause; 0 if there is none. */
    public double confidence() {
        return causes.isEmpty() ? 0 : causes.get(0).confidence();
    }

    /** The failures, unless a cause is likely enough to account for them. */
    public List<Remark> unexplained() {
        return verdict == Verdict.DIAGNOSED ? List.of() : failures;
    }

    /** A host, with its distribution, architecture and versions. The name is empty if the input gives none. */
    public record Host(String name, List<String> description) {}

    /**
     * A possible cause.
     *
     * @param hosts where it is suspected, the host that the evidence and fixes are about first
     * @param explainedBy the cause that accounts for this one; null if it stands on its own
     * @param byWordsAlone whether no rule supports it, and the words of the input merely resemble it
     */
    public record Finding(
            String id,
            Text title,
            Text explanation,
            double confidence,
            List<String> hosts,
            @Nullable String explainedBy,
            boolean byWordsAlone,
            List<Reason> evidence,
            List<Fix> fixes,
            List<String> references) {}

    /** A cause that was ruled out. It was suspected if some evidence had pointed to it. */
    public record Excluded(String id, Text title, String host, boolean suspected, List<Reason> evidence) {}

    /**
     * One piece of evidence.
     *
     * @param weight what it added to the log-odds of the cause
     */
    public record Reason(
            Effect effect, Strength strength, double weight, String rule, Text summary, List<Origin> origins) {}

    /** Two sources that disagree. The origin of the one that counts comes first. */
    public record Disagreement(Text summary, List<Origin> origins) {}

    /** A command to run next. It only reads, unless it is a retry of what failed. */
    public record Request(String command, Text why, String host, boolean retry) {}

    /** A line of the input, with a note on it. */
    public record Remark(String program, String line, Text note, Origin origin) {}

    /** A rule pack that took part. */
    public record PackVersion(String name, String version) {}
}
