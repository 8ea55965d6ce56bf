package io.kbdiag.engine.internal;

import io.kbdiag.engine.Diagnosis;
import io.kbdiag.engine.Language;
import io.kbdiag.engine.RulePackException;
import io.kbdiag.engine.Text;
import io.kbdiag.engine.Verdict;
import io.kbdiag.engine.catalogue.Catalogue;
import io.kbdiag.engine.catalogue.SignatureEntry;
import io.kbdiag.engine.internal.report.Words;
import io.kbdiag.engine.rules.Conflict;
import io.kbdiag.engine.rules.Exit;
import io.kbdiag.engine.rules.Failure;
import io.kbdiag.engine.rules.NextCheck;
import io.kbdiag.facts.Fact;
import io.kbdiag.facts.LogSignature;
import io.kbdiag.facts.Logged;
import io.kbdiag.facts.Origin;
import io.kbdiag.facts.Role;
import io.kbdiag.facts.Severity;
import io.kbdiag.facts.State;
import io.kbdiag.facts.Unseen;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Copies what the rules concluded into a diagnosis. It decides nothing. */
final class DiagnosisReader {
    private static final int MAX_CHECKS = 5;
    private static final int MAX_LINES = 5;

    private final Memory memory;
    private final Catalogue catalogue;

    DiagnosisReader(Memory memory, Catalogue catalogue) {
        this.memory = memory;
        this.catalogue = catalogue;
    }

    Diagnosis read() {
        Verdict verdict = memory.all(Verdict.class)
                .findFirst()
                .orElseThrow(
                        () -> new RulePackException("no rule gave a verdict: is the built-in pack on the class path?"));
        FindingReader findings = new FindingReader(memory, catalogue);
        return new Diagnosis(
                verdict,
                HostSummaries.of(memory),
                findings.causes(),
                findings.ruledOut(),
                conflicts(),
                nextChecks(),
                failures(),
                harmless(),
                memory.current(Unseen.class).toList(),
                catalogue.packs().stream()
                        .map(pack -> new Diagnosis.PackVersion(pack.name(), pack.version()))
                        .toList());
    }

    private List<Diagnosis.Disagreement> conflicts() {
        Map<Text, Diagnosis.Disagreement> bySummary = new LinkedHashMap<>();
        memory.all(Conflict.class)
                .sorted(Comparator.comparing(
                                (Conflict conflict) -> conflict.loser().moment())
                        .thenComparing(Object::toString))
                .forEach(conflict -> {
                    Text summary = new Text(summary(conflict, Language.EN), summary(conflict, Language.ZH));
                    bySummary.putIfAbsent(
                            summary,
                            new Diagnosis.Disagreement(
                                    summary,
                                    List.of(
                                            conflict.winner().origin(),
                                            conflict.loser().origin())));
                });
        return List.copyOf(bySummary.values());
    }

    private static String summary(Conflict conflict, Language language) {
        Words words = new Words(language);
        State winner = conflict.winner();
        State loser = conflict.loser();
        String topic = words.get("topic." + winner.getClass().getSimpleName(), winner.subject())
                .strip();
        return winner.standing() == loser.standing()
                ? words.get("conflict.changed", topic, winner.reading(), loser.reading())
                : words.get(
                        "conflict.sources",
                        topic,
                        winner.reading(),
                        words.of(winner.standing()),
                        loser.reading(),
                        words.of(loser.standing()));
    }

    private List<Diagnosis.Request> nextChecks() {
        return memory.all(NextCheck.class)
                .sorted(Comparator.comparingInt(NextCheck::points)
                        .reversed()
                        .thenComparing(check -> check.question().toString()))
                .limit(MAX_CHECKS)
                .map(NextCheck::question)
                .map(question ->
                        new Diagnosis.Request(question.command(), question.why(), question.host(), question.retry()))
                .toList();
    }

    /** The gravest failures and, of those, the last; shown in the order in which they happened. */
    private List<Diagnosis.Remark> failures() {
        Set<Logged> exits = memory.all(Exit.class).map(Exit::line).collect(Collectors.toSet());
        Set<Origin> shown = new HashSet<>();
        boolean shownByProgram = memory.all(Failure.class).anyMatch(failure -> !isOnlyTold(failure.sign()));
        return memory.all(Failure.class)
                .map(Failure::sign)
                .filter(sign -> !shownByProgram || !isOnlyTold(sign))
                .sorted(Comparator.comparingInt((Fact sign) -> gravity(sign, exits))
                        .thenComparing(Fact::moment)
                        .thenComparing(Object::toString)
                        .reversed())
                .filter(sign -> shown.add(sign.origin()))
                .limit(MAX_LINES)
                .sorted(Comparator.comparing(Fact::moment))
                .map(sign -> remark(sign, Text.NONE))
                .toList();
    }

    /** Such as "it keeps restarting", which adds nothing beside the program's own error. */
    private static boolean isOnlyTold(Fact sign) {
        return sign instanceof LogSignature line
                && (line.role() == Role.CONTEXT || line.role() == Role.TOPIC)
                && line.severity() == Severity.UNKNOWN
                && line.program().isEmpty();
    }

    private static int gravity(Fact sign, Set<Logged> exits) {
        if (!(sign instanceof Logged line)) {
            return 0;
        }
        if (line instanceof LogSignature signature && signature.role() == Role.SYMPTOM) {
            return 1;
        }
        return exits.contains(line) ? 3 : 2;
    }

    private List<Diagnosis.Remark> harmless() {
        Set<String> shown = new HashSet<>();
        return memory.unordered(LogSignature.class)
                .filter(line -> line.role() == Role.HARMLESS)
                .sorted(Memory.OLDEST_FIRST)
                .filter(line -> shown.add(line.id()))
                .map(line -> {
                    SignatureEntry signature = catalogue.signature(line.id());
                    return remark(line, signature == null ? Text.NONE : signature.note());
                })
                .toList();
    }

    private static Diagnosis.Remark remark(Fact fact, Text note) {
        return fact instanceof Logged line
                ? new Diagnosis.Remark(line.program(), line.text(), note, line.origin())
                : new Diagnosis.Remark("", fact.origin().excerpt(), note, fact.origin());
    }
}
