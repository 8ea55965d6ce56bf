package io.kbdiag.engine.internal.explain;

import static io.kbdiag.engine.internal.explain.ManualPage.DEEPER;
import static io.kbdiag.engine.internal.explain.ManualPage.INDENT;

import io.kbdiag.engine.Language;
import io.kbdiag.engine.ReportStyle;
import io.kbdiag.engine.Text;
import io.kbdiag.engine.catalogue.Page;
import io.kbdiag.engine.internal.Knowledge;
import io.kbdiag.engine.internal.Memory;
import io.kbdiag.engine.internal.drl.DrlRule;
import io.kbdiag.engine.internal.pack.LoadedPack;
import io.kbdiag.engine.internal.pack.PackCompiler;
import io.kbdiag.engine.internal.pack.PackSource;
import io.kbdiag.engine.internal.pack.RuleBases;
import io.kbdiag.engine.internal.report.Places;
import io.kbdiag.engine.internal.report.Screen;
import io.kbdiag.engine.internal.report.Screen.Ink;
import io.kbdiag.engine.internal.report.Words;
import io.kbdiag.engine.rules.Effect;
import io.kbdiag.engine.rules.Evidence;
import io.kbdiag.engine.rules.Holding;
import io.kbdiag.engine.rules.Hypothesis;
import io.kbdiag.engine.rules.Judged;
import io.kbdiag.engine.rules.Lead;
import io.kbdiag.engine.rules.RuledOut;
import io.kbdiag.engine.rules.Sign;
import io.kbdiag.engine.rules.Weighed;
import io.kbdiag.facts.Fact;
import io.kbdiag.facts.Provenance;
import io.kbdiag.facts.State;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.model.Model;

/** Shows the working for one cause and one incident: the sum behind its confidence, and where each silent rule stops. */
public final class Working {
    private static final String PROBES = "probes.of.explain.drl";
    private static final int MAX_FACTS = 3;

    private final Knowledge knowledge;
    private final Page page;
    private final Language language;
    private final Words words;
    private final Screen screen;

    public Working(Knowledge knowledge, String cause, ReportStyle style) {
        this.knowledge = knowledge;
        page = knowledge.catalogue().cause(cause);
        language = style.language();
        words = new Words(language);
        screen = new Screen(style.width(), style.colour());
    }

    public String render(List<Fact> facts) {
        screen.row("", page.title().in(language), page.cause(), Ink.BOLD);
        Set<String> fired = new HashSet<>();
        Set<String> heard = knowledge.reason(
                facts, match -> fired.add(match.getRule().getName()), session -> arithmetic(new Memory(session)));
        Map<LoadedPack, List<Probe>> probes = new LinkedHashMap<>();
        for (LoadedPack pack : knowledge.packs().all()) {
            probes.put(
                    pack,
                    knowledge
                            .packs()
                            .rulesOf(pack)
                            .filter(rule -> rule.isAbout(page.cause()) && !heard.contains(rule.name()))
                            .filter(rule -> rule.calls().stream().anyMatch(DrlRule.Call::isEvidence))
                            .map(rule -> new Probe(rule, fired.contains(rule.name())))
                            .toList());
        }
        List<Probe> all = probes.values().stream().flatMap(List::stream).toList();
        Memory memory = withProbes(probes).reason(facts, match -> all.forEach(probe -> probe.note(match)), Memory::new);
        List<Probe.Stop> stops = all.stream()
                .map(probe -> probe.stop(memory))
                .filter(Objects::nonNull)
                // A rule that met its fact and turned it down is the likelier answer to "why not?".
                .sorted(Comparator.comparing(stop -> stop.kind() == Probe.Kind.UNKNOWN))
                .toList();
        if (!stops.isEmpty()) {
            heading(words.get("explain.silent"));
            stops.forEach(this::silent);
        }
        return screen.toString();
    }

    /** Returns the names of the rules whose evidence stands. */
    private Set<String> arithmetic(Memory memory) {
        List<Evidence> evidence = memory.all(Evidence.class)
                .filter(piece -> piece.cause().equals(page.cause()))
                .sorted((one, other) -> one.equals(other) ? 0 : one.outweighs(other) ? -1 : 1)
                .toList();
        List<String> hosts = Stream.concat(
                        evidence.stream().map(Evidence::host),
                        memory.all(Lead.class)
                                .filter(lead -> lead.cause().equals(page.cause()))
                                .map(Lead::host))
                .distinct()
                .sorted()
                .toList();
        heading(words.get("explain.arithmetic"));
        if (evidence.stream().noneMatch(piece -> piece.effect() == Effect.SUPPORTS)) {
            screen.paragraph(INDENT, words.get("explain.unsupported"), Ink.PLAIN);
        }
        for (String host : hosts) {
            if (hosts.size() > 1) {
                screen.paragraph(INDENT, words.get("on", host), Ink.BOLD);
            }
            Optional<Judged> judged = memory.all(Judged.class)
                    .filter(any -> any.hypothesis().cause().equals(page.cause())
                            && any.hypothesis().host().equals(host))
                    .findFirst();
            judged.ifPresent(found -> sum(found, memory));
            Set<Evidence> counted = judged.stream()
                    .flatMap(found -> found.hypothesis().evidence().stream())
                    .map(Weighed::evidence)
                    .collect(Collectors.toSet());
            evidence.stream()
                    .filter(piece -> piece.host().equals(host) && !counted.contains(piece))
                    .forEach(piece -> screen.row(
                            INDENT,
                            words.get(
                                    whyNot(piece, judged.isPresent(), memory),
                                    memory.ruleBehind(piece).in(language)),
                            places(piece.basis()),
                            Ink.PLAIN));
        }
        return evidence.stream().map(piece -> memory.ruleBehind(piece).en()).collect(Collectors.toSet());
    }

    private static String whyNot(Evidence piece, boolean suspected, Memory memory) {
        if (memory.all(RuledOut.class).anyMatch(ruledOut -> ruledOut.evidence().equals(piece))) {
            return "explain.ruledOut";
        }
        if (memory.all(Holding.class).noneMatch(holding -> holding.evidence().equals(piece))) {
            return "explain.outdated";
        }
        return !suspected
                ? "explain.against"
                : piece.effect() == Effect.RULES_OUT ? "explain.overtaken" : "explain.repeated";
    }

    private void sum(Judged judged, Memory memory) {
        Hypothesis hypothesis = judged.hypothesis();
        screen.paragraph(points(page.prior().logOdds()), words.get("explain.prior", Words.id(page.prior())), Ink.PLAIN);
        hypothesis.evidence().stream()
                .sorted(Comparator.comparingInt(Weighed::points).reversed().thenComparing(Object::toString))
                .forEach(piece -> {
                    String rule = memory.ruleBehind(piece.evidence()).in(language);
                    screen.row(
                            points(piece.points() / 100.0),
                            piece.share() < 1 ? words.get("explain.share", rule) : rule,
                            places(piece.evidence().basis()),
                            Ink.PLAIN);
                });
        screen.paragraph(
                points(hypothesis.logOdds()), words.get("explain.sum", percent(hypothesis.confidence())), Ink.PLAIN);
        screen.paragraph(
                chance(judged.byRules()),
                judged.explainedBy() == null
                        ? words.get("explain.capped")
                        : words.get("explain.explained", judged.explainedBy()),
                Ink.BOLD);
        judged.leads()
                .forEach(lead -> screen.row(
                        chance(judged.chance()), memory.ruleBehind(lead).in(language), places(lead.basis()), Ink.BOLD));
    }

    private static String chance(double chance) {
        return INDENT + String.format(Locale.ROOT, "%6s  ", Math.round(chance * 100) + "%");
    }

    private static String points(double logOdds) {
        return INDENT + String.format(Locale.ROOT, "%+6.2f  ", logOdds);
    }

    private static String percent(double chance) {
        return String.format(Locale.ROOT, "%.1f%%", chance * 100);
    }

    private static String places(List<Fact> facts) {
        return Places.of(facts.stream().map(Fact::origin).toList());
    }

    /** The copies of an added pack's rules join that pack, so that they see what it declares. */
    private Knowledge withProbes(Map<LoadedPack, List<Probe>> probes) {
        Map<LoadedPack, String> copies = new LinkedHashMap<>();
        probes.forEach((pack, ofPack) ->
                copies.put(pack, ofPack.stream().map(Probe::copies).collect(Collectors.joining())));
        copies.values().removeIf(String::isEmpty);
        if (copies.isEmpty()) {
            return knowledge;
        }
        PackCompiler compiler = new PackCompiler();
        List<Model> models = new ArrayList<>(RuleBases.of(knowledge.packs(), (LoadedPack pack) -> {
            Map<String, String> files = new TreeMap<>(pack.source().files());
            if (copies.containsKey(pack)) {
                files.put(PROBES, copies.get(pack));
            }
            return compiler.compile(new PackSource(pack.source().location(), files));
        }));
        copies.forEach((pack, text) -> {
            if (pack.precompiled()) {
                models.addAll(compiler.compile(new PackSource(
                        pack.source().location(), Map.of(PROBES, PackCompiler.imports(pack.source()) + text))));
            }
        });
        return Knowledge.of(knowledge.packs(), models);
    }

    private void silent(Probe.Stop stop) {
        DrlRule rule = stop.rule();
        screen.row(
                INDENT,
                new Text(rule.name(), rule.zh()).in(language),
                rule.file().replaceFirst(".*/", "") + ":" + stop.condition().line(),
                Ink.PLAIN);
        screen.paragraph(DEEPER, words.get("explain.failed", stop.condition()), Ink.FAINT);
        boolean whole =
                stop.kind() == Probe.Kind.UNKNOWN && stop.condition().toString().endsWith(stop.what());
        screen.paragraph(
                DEEPER, words.get(whole ? "explain.absent" : "explain." + stop.kind(), stop.what()), Ink.WARNING);
        stop.facts().stream()
                .map(fact -> describe(fact) + (fact instanceof Fact known ? "  [" + places(List.of(known)) + "]" : ""))
                .sorted()
                .limit(MAX_FACTS)
                .forEach(fact -> screen.excerpt(DEEPER + "  ", fact, 3));
    }

    private static String describe(Object fact) {
        if (fact instanceof Sign sign) {
            return fact.getClass().getSimpleName() + "( program: " + sign.program() + " ) "
                    + sign.origin().excerpt();
        }
        List<String> fields = new ArrayList<>();
        for (RecordComponent part :
                fact.getClass().isRecord() ? fact.getClass().getRecordComponents() : new RecordComponent[0]) {
            try {
                Object value = part.getAccessor().invoke(fact);
                if (!(value instanceof Provenance)) {
                    fields.add(part.getName() + ": " + (value instanceof Fact inner ? describe(inner) : value));
                }
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        if (fact instanceof State state) {
            fields.add("standing: " + state.standing());
        }
        return fact.getClass().getSimpleName() + "( " + String.join(", ", fields) + " )";
    }

    private void heading(String heading) {
        screen.gap();
        screen.paragraph("", heading, Ink.BOLD);
    }
}
