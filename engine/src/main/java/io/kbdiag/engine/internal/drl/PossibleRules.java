package io.kbdiag.engine.internal.drl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells which rules could fire, in a time that grows with those rules and not with the others. Thread-safe. */
public final class PossibleRules {
    /** One of a rule's needs, by its number among all needs. */
    private record Want(int rule, int need) {}

    private static final Want[] NOBODY = new Want[0];

    private final List<Needs> rules;
    private final Map<String, Want[]> wanting = new HashMap<>();
    private final int[] needCounts;
    private final BitSet needless = new BitSet();
    private final Set<String> madeAnyway = new HashSet<>();

    public PossibleRules(List<Needs> rules) {
        this.rules = List.copyOf(rules);
        needCounts = new int[rules.size()];
        Map<String, List<Want>> wants = new HashMap<>();
        int need = 0;
        for (int rule = 0; rule < rules.size(); rule++) {
            for (List<String> things : rules.get(rule).oneOfEach()) {
                Want want = new Want(rule, need++);
                things.forEach(thing ->
                        wants.computeIfAbsent(thing, any -> new ArrayList<>()).add(want));
                needCounts[rule]++;
            }
            if (needCounts[rule] == 0) {
                needless.set(rule);
                madeAnyway.addAll(rules.get(rule).makes());
            }
        }
        wants.forEach((thing, list) -> wanting.put(thing, list.toArray(NOBODY)));
    }

    /** By their places in the list, the rules that these things allow, and what those rules make in turn. Null if that may be anything. */
    public @Nullable BitSet given(Set<String> things) {
        BitSet possible = (BitSet) needless.clone();
        BitSet met = new BitSet();
        int[] missing = needCounts.clone();
        Set<String> there = new HashSet<>(things);
        there.addAll(madeAnyway);
        Deque<String> open = new ArrayDeque<>(there);
        while (!open.isEmpty()) {
            for (Want want : wanting.getOrDefault(open.pop(), NOBODY)) {
                if (!met.get(want.need()) && --missing[want.rule()] == 0) {
                    possible.set(want.rule());
                    for (String made : rules.get(want.rule()).makes()) {
                        if (there.add(made)) {
                            open.push(made);
                        }
                    }
                }
                met.set(want.need());
            }
        }
        return there.contains(Needs.ANYTHING) ? null : possible;
    }
}
