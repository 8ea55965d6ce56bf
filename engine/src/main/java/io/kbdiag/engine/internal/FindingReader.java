package io.kbdiag.engine.internal;

import io.kbdiag.engine.Diagnosis;
import io.kbdiag.engine.Text;
import io.kbdiag.engine.catalogue.Catalogue;
import io.kbdiag.engine.catalogue.Page;
import io.kbdiag.engine.catalogue.Variant;
import io.kbdiag.engine.rules.Conclusion;
import io.kbdiag.engine.rules.Derived;
import io.kbdiag.engine.rules.Effect;
import io.kbdiag.engine.rules.Evidence;
import io.kbdiag.engine.rules.Judged;
import io.kbdiag.engine.rules.RankedCause;
import io.kbdiag.engine.rules.RuledOut;
import io.kbdiag.engine.rules.Situation;
import io.kbdiag.engine.rules.Strength;
import io.kbdiag.engine.rules.Weighed;
import io.kbdiag.facts.Fact;
import io.kbdiag.facts.Logged;
import io.kbdiag.facts.Origin;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts words, evidence and fixes to the causes that the rules ranked or ruled out. */
final class FindingReader {
    private final Memory memory;
    private final Catalogue catalogue;

    FindingReader(Memory memory, Catalogue catalogue) {
        this.memory = memory;
        this.catalogue = catalogue;
    }

    /** One finding for each cause, about the host where it ranks best. */
    List<Diagnosis.Finding> causes() {
        return memory
                .all(RankedCause.class)
                .sorted(Comparator.comparingInt(RankedCause::rank))
                .collect(Collectors.groupingBy(RankedCause::cause, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(this::finding)
                .toList();
    }

    private Diagnosis.Finding finding(List<RankedCause> onHosts) {
        RankedCause best = onHosts.get(0);
        Page page = catalogue.cause(best.cause());
        Map<String, String> details = memory.all(Situation.class)
                .filter(situation -> situation.cause().equals(best.cause())
                        && situation.host().equals(best.host()))
                .findFirst()
                .map(Situation::details)
                .orElse(Map.of());
        Placeholders placeholders = new Placeholders(details, catalogue);
        Optional<Variant> variant = page.variants().stream()
                .filter(candidate -> candidate.suits(details.keySet()))
                .findFirst();
        return new Diagnosis.Finding(
                best.cause(),
                variant.map(Variant::title)
                        .filter(title -> !title.equals(Text.NONE))
                        .orElse(page.title())
                        .map(placeholders::words),
                variant.map(Variant::explanation).orElse(page.explanation()).map(placeholders::words),
                best.confidence(),
                onHosts.stream().map(RankedCause::host).toList(),
                best.explainedBy(),
                best.judged().hypothesis().evidence().isEmpty(),
                evidence(best.judged()),
                page.fixes().stream()
                        .map(placeholders::fit)
                        .filter(Objects::nonNull)
                        .toList(),
                page.references());
    }

    private List<Diagnosis.Reason> evidence(Judged judged) {
        return Stream.concat(
                        judged.hypothesis().evidence().stream()
                                .sorted(Comparator.comparingInt(Weighed::points)
                                        .reversed()
                                        .thenComparing(Object::toString))
                                .map(weighed -> reason(weighed.evidence(), weighed.points() / 100.0)),
                        judged.leads().stream()
                                .map(lead -> reason(lead, Effect.SUPPORTS, Strength.HINT, judged.gain())))
                .toList();
    }

    /** Causes that had been suspected come first. One that another host still has is not listed. */
    List<Diagnosis.Excluded> ruledOut() {
        Set<String> ranked =
                memory.all(RankedCause.class).map(RankedCause::cause).collect(Collectors.toSet());
        Set<String> suspected = memory.all(Evidence.class)
                .filter(evidence -> evidence.effect() == Effect.SUPPORTS)
                .map(Evidence::cause)
                .collect(Collectors.toSet());
        Placeholders placeholders = new Placeholders(Map.of(), catalogue);
        return memory
                .all(RuledOut.class)
                .filter(ruledOut -> !ranked.contains(ruledOut.cause()))
                .sorted((one, other) -> one.equals(other) ? 0 : one.outweighs(other) ? -1 : 1)
                .collect(Collectors.groupingBy(RuledOut::cause, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(reasons -> {
                    RuledOut first = reasons.get(0);
                    Set<String> rules = new HashSet<>();
                    return new Diagnosis.Excluded(
                            first.cause(),
                            catalogue.cause(first.cause()).title().map(placeholders::words),
                            first.host(),
                            suspected.contains(first.cause()),
                            reasons.stream()
                                    .map(ruledOut -> reason(ruledOut.evidence(), 0))
                                    .filter(reason -> rules.add(reason.rule()))
                                    .toList());
                })
                .sorted(Comparator.comparing(excluded -> !excluded.suspected()))
                .toList();
    }

    private Diagnosis.Reason reason(Evidence evidence, double weight) {
        return reason(evidence, evidence.effect(), evidence.strength(), weight);
    }

    /** The evidence, in the words of the rule that gave it. */
    private Diagnosis.Reason reason(Conclusion evidence, Effect effect, Strength strength, double weight) {
        Text rule = memory.ruleBehind(evidence);
        List<Origin> origins = evidence.basis().stream()
                .flatMap(FindingReader::origins)
                .filter(origin -> !origin.equals(Origin.NONE))
                .distinct()
                .toList();
        return new Diagnosis.Reason(effect, strength, weight, rule.en(), rule, origins);
    }

    private static Stream<Origin> origins(Fact fact) {
        if (fact instanceof Derived derived) {
            return derived.signs().stream().flatMap(FindingReader::origins);
        }
        return fact instanceof Logged line ? Stream.of(line.first().origin(), line.origin()) : Stream.of(fact.origin());
    }
}
