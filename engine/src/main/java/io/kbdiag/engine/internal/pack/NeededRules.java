package io.kbdiag.engine.internal.pack;

import io.kbdiag.engine.internal.drl.DrlRule;
import io.kbdiag.engine.internal.drl.Needs;
import io.kbdiag.engine.internal.drl.PossibleRules;
import io.kbdiag.engine.internal.drl.Things;
import io.kbdiag.facts.Fact;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.model.Model;
import org.drools.modelcompiler.KiePackagesBuilder;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;

/** A KIE base that takes in a built-in rule only once some facts could make it fire. Not thread-safe. */
public final class NeededRules {
    private final List<RuleIndex.Entry> entries;
    private final BitSet taken = new BitSet();
    private final Set<String> there = new HashSet<>();

    private final PossibleRules possible;

    private NeededRules(List<RuleIndex.Entry> entries) {
        this.entries = entries;
        possible =
                new PossibleRules(entries.stream().map(RuleIndex.Entry::needs).toList());
    }

    /** Null unless the class path holds just the built-in pack. */
    public static @Nullable NeededRules ofBuiltIn() {
        List<RuleIndex.Entry> entries = builtIn();
        return entries.isEmpty() ? null : new NeededRules(entries);
    }

    private static List<RuleIndex.Entry> builtIn() {
        List<String> indexes = ClassPathPacks.texts(RuleIndex.FILE);
        return indexes.size() == 1 && ClassPathPacks.modelLists().size() == 1
                ? RuleIndex.read(indexes.get(0))
                : List.of();
    }

    /** What the rules of these packs need, by name, as far as that is known. An added rule is taken to need nothing. */
    public static Map<String, Needs> ofEach(List<LoadedPack> added) {
        Map<String, Needs> needs = new HashMap<>();
        builtIn().forEach(entry -> needs.put(entry.name(), entry.needs()));
        added.forEach(pack -> pack.rules()
                .forEach(rule -> needs.put(
                        rule.name(), new Needs(List.of(), Needs.of(rule).makes()))));
        return needs;
    }

    /** The rules that need no fact. */
    public List<Model> first() {
        return List.of(RuleIndex.model(takeMet()));
    }

    /** Those too, and the ones that the added packs name or may feed. */
    public List<Model> first(Packs packs) {
        Set<String> named = new HashSet<>();
        Set<String> off = new HashSet<>();
        for (LoadedPack pack : packs.added()) {
            off.addAll(pack.data().switchOff().rules());
            for (DrlRule rule : pack.rules()) {
                named.add(rule.name());
                there.addAll(Needs.of(rule).makes());
            }
        }
        named.addAll(off);
        // A misspelt name gets its suggestion from all the rules.
        boolean misspelt = !entries.stream().map(RuleIndex.Entry::name).toList().containsAll(off);
        List<RuleIndex.Entry> rules =
                take(rule -> misspelt || named.contains(entries.get(rule).name()));
        rules.addAll(takeMet());
        return List.of(RuleIndex.model(rules));
    }

    /** Adds to the base the rules that these facts make possible. */
    public void complete(KieBase base, List<Fact> facts) {
        there.addAll(Things.among(facts));
        InternalKnowledgeBase rules = (InternalKnowledgeBase) base;
        KiePackagesBuilder more = new KiePackagesBuilder(rules.getConfiguration());
        more.addModel(RuleIndex.model(takeMet()));
        rules.addPackages(more.build().getKiePackages());
    }

    private List<RuleIndex.Entry> takeMet() {
        BitSet met = possible.given(there);
        return take(rule -> met == null || met.get(rule));
    }

    private List<RuleIndex.Entry> take(IntPredicate wanted) {
        List<RuleIndex.Entry> rules = new ArrayList<>();
        for (int rule = taken.nextClearBit(0); rule < entries.size(); rule = taken.nextClearBit(rule + 1)) {
            if (wanted.test(rule)) {
                taken.set(rule);
                rules.add(entries.get(rule));
                there.addAll(entries.get(rule).needs().makes());
            }
        }
        return rules;
    }
}
