package io.kbdiag.engine.internal.cases;

import io.kbdiag.collect.Collected;
import io.kbdiag.collect.InputException;
import io.kbdiag.engine.Diagnosis;
import io.kbdiag.engine.RulePackException;
import io.kbdiag.engine.internal.Knowledge;
import io.kbdiag.engine.internal.fleet.Node;
import io.kbdiag.engine.internal.fleet.Survey;
import io.kbdiag.engine.internal.pack.LoadedPack;
import io.kbdiag.engine.internal.pack.PackFiles;
import io.kbdiag.engine.internal.pack.PackSource;
import io.kbdiag.engine.internal.pack.Problem;
import io.kbdiag.engine.internal.preflight.Checklist;
import io.kbdiag.engine.internal.preflight.Preflight;
import io.kbdiag.engine.internal.report.Places;
import io.kbdiag.facts.Fact;
import io.kbdiag.facts.LogSignature;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.kie.api.runtime.rule.Match;

/** Runs cases from raw input to diagnosis, as the command line would, and notes what they exercise. */
public final class CaseRunner {
    /** A case, and the file that holds it. */
    public record Filed(PackSource pack, String file, Case expected) {
        public String title() {
            return file + ": " + expected.name();
        }

        /** A problem at the case's name, or at these words after it. */
        public Problem problem(String message, String... trail) {
            return pack.problem(
                    file,
                    Stream.concat(Stream.of(expected.name()), Stream.of(trail)).toList(),
                    message);
        }
    }

    private final Knowledge knowledge;
    private final Set<String> firedRules = new HashSet<>();
    private final Set<String> seenSignatures = new HashSet<>();

    public CaseRunner(Knowledge knowledge) {
        this.knowledge = knowledge;
    }

    public static List<Filed> casesOf(PackSource pack) {
        return pack.files().keySet().stream()
                .filter(PackSource::holdsCases)
                .flatMap(file -> Stream.of(PackFiles.yaml(pack, file, Case[].class))
                        .map(expected -> new Filed(pack, file, expected)))
                .toList();
    }

    /** What is wrong, with the evidence; empty if the case passes. */
    public String run(Case expected) {
        try {
            List<Fact> facts = knowledge.collector().scan("input", expected.input());
            List<String> lines = facts.stream()
                    .flatMap(fact -> fact instanceof LogSignature line ? Stream.of(line.id()) : Stream.empty())
                    .distinct()
                    .toList();
            seenSignatures.addAll(lines);
            Diagnosis diagnosis = knowledge.reason(
                    facts, match -> firedRules.add(match.getRule().getName()), knowledge::read);
            List<String> misses = new ArrayList<>(expected.misses(diagnosis));
            misses.addAll(firstByWordsAlone(expected, diagnosis));
            Grades grades = expected.items();
            if (grades != null) {
                misses.addAll(grades.misses(checklist(grades, facts)));
            }
            return misses.isEmpty()
                    ? ""
                    : String.join("; ", misses) + "\n" + evidence(diagnosis) + "    signatures matched: "
                            + (lines.isEmpty() ? "none" : String.join(", ", lines)) + "\n";
        } catch (InputException | RulePackException e) {
            return e.getMessage() + "\n";
        }
    }

    /** The words were fitted to the cases, so a case that passes by them alone would pass with its rule broken. */
    private static List<String> firstByWordsAlone(Case expected, Diagnosis diagnosis) {
        return diagnosis.causes().stream()
                .limit(1)
                .filter(Diagnosis.Finding::byWordsAlone)
                .map(Diagnosis.Finding::id)
                .filter(id -> expected.accepts(id) && !expected.not().contains(id))
                .map(id -> "no rule supports " + id + ", only its words")
                .toList();
    }

    private Checklist checklist(Grades grades, List<Fact> facts) throws InputException {
        Consumer<Match> fired = match -> firedRules.add(match.getRule().getName());
        if (grades.plan() != null) {
            return Preflight.check(knowledge, Grades.intent(grades.plan()), facts, fired);
        }
        Survey survey = new Survey(knowledge, null, fired);
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i <= grades.fleet().size(); i++) {
            List<Fact> own = i == 0
                    ? facts
                    : knowledge.collector().scan("input", grades.fleet().get(i - 1));
            nodes.add(survey.node(
                    "node " + (i + 1), new Collected(own, List.of()), List.of(Instant.EPOCH, Instant.EPOCH), null));
        }
        return survey.compare(nodes).across();
    }

    /** What the cases run so far left out of this pack. */
    public Coverage coverage(LoadedPack pack) {
        return Coverage.of(pack, firedRules, seenSignatures);
    }

    private static String evidence(Diagnosis diagnosis) {
        StringBuilder text = new StringBuilder();
        Consumer<Diagnosis.Reason> reason = piece -> text.append(String.format(
                Locale.ROOT, "      %+.1f %s (%s)\n", piece.weight(), piece.rule(), Places.of(piece.origins())));
        for (Diagnosis.Finding cause : diagnosis.causes()) {
            text.append(String.format(
                    Locale.ROOT,
                    "    %.2f %s%s\n",
                    cause.confidence(),
                    cause.id(),
                    cause.explainedBy() == null ? "" : ", explained by " + cause.explainedBy()));
            cause.evidence().forEach(reason);
        }
        diagnosis
                .ruledOut()
                .forEach(excluded -> text.append("    ruled out " + excluded.id() + ": "
                        + excluded.evidence().get(0).rule() + "\n"));
        diagnosis.nextChecks().forEach(check -> text.append("    asks " + check.command() + "\n"));
        return text.toString();
    }
}
