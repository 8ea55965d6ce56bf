package io.kbdiag.engine.internal.drl;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells which rules could fire, in a time that grows with those rules and not with the others. Thread-safe. */
public final class PossibleRules {
    private static final int[] NOBODY = {};

    private final List<Needs> rules;

    /** For each thing, in pairs: a rule, and the number among all needs of its need for that thing. */
    private final Map<String, int[]> wanting = new HashMap<>();

    private final int[] needCounts;
    private final BitSet needless = new BitSet();
    private final Set<String> madeAnyway = new HashSet<>();

    public PossibleRules(List<Needs> rules) {
        this.rules = List.copyOf(rules);
        needCounts = new int[rules.size()];
        Map<String, IntStream.Builder> wants = new HashMap<>();
        int need = 0;
        for (int rule = 0; rule < rules.size(); rule++) {
            for (List<String> things : rules.get(rule).oneOfEach()) {
                for (String thing : things) {
                    wants.computeIfAbsent(thing, any -> IntStream.builder())
                            .add(rule)
                            .add(need);
                }
                need++;
                needCounts[rule]++;
            }
            if (needCounts[rule] == 0) {
                needless.set(rule);
                madeAnyway.addAll(rules.get(rule).makes());
            }
        }
        wants.forEach((thing, pairs) -> wanting.put(thing, pairs.build().toArray()));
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
            int[] pairs = wanting.getOrDefault(open.pop(), NOBODY);
            for (int i = 0; i < pairs.length; i += 2) {
                if (!met.get(pairs[i + 1]) && --missing[pairs[i]] == 0) {
                    possible.set(pairs[i]);
                    for (String made : rules.get(pairs[i]).makes()) {
                        if (there.add(made)) {
                            open.push(made);
                        }
                    }
                }
                met.set(pairs[i + 1]);
            }
        }
        return there.contains(Needs.ANYTHING) ? null : possible;
    }
}
