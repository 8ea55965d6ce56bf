package io.kbdiag.engine.internal.gate;

import io.kbdiag.engine.internal.drl.Needs;
import io.kbdiag.engine.internal.drl.PossibleRules;
import io.kbdiag.engine.internal.drl.Things;
import io.kbdiag.facts.Fact;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.impl.InternalRuleBase;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.core.reteoo.TerminalNode;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;

/**
 * Drools tests each fact against every rule that names its type, and gives each of those rules memory in the session.
 * With gates in its network, a session whose facts are all known at the start feeds a rule only if they meet its {@link
 * Needs}, and only once each of its conditions has a fact. Any other session of the base is left as it was. Thread-safe.
 */
public final class Gates {
    /** Of a rule that nothing is known about. */
    private static final Needs UNKNOWN = new Needs(List.of(), List.of(Needs.ANYTHING));

    private static final ThreadLocal<Flow> FLOW = new ThreadLocal<>();

    private final List<Route> routes = new ArrayList<>();
    private final PossibleRules possible;
    private final int count;

    /** Fits the gates. The base must have all its rules, and no session yet. */
    public Gates(KieBase base, Map<String, Needs> needsByRule) {
        Routes network = new Routes();
        List<Needs> needs = new ArrayList<>();
        Map<String, TerminalNode[]> rules =
                ((InternalRuleBase) base).getReteooBuilder().getTerminalNodes();
        for (TerminalNode[] ends : new TreeMap<>(rules).values()) {
            for (TerminalNode end : ends) {
                routes.add(network.to(end));
                needs.add(
                        end.getRule().isQuery()
                                ? Needs.NOTHING
                                : needsByRule.getOrDefault(end.getRule().getName(), UNKNOWN));
            }
        }
        possible = new PossibleRules(needs);
        count = network.gates().size();
        for (Gate gate : network.gates()) {
            if (gate.node instanceof ObjectTypeNode type) {
                type.setObjectSinkPropagator(new GatedSinks(type.getObjectSinkPropagator(), gate));
            }
        }
    }

    /** Runs work, on this thread, that gives the session these facts and no others. */
    public void openFor(KieSession session, List<Fact> facts, Runnable work) {
        BitSet some = possible.given(Things.among(facts));
        // A rule that may make anything may also change or delete a fact, which a flow does not follow.
        if (some != null) {
            Flow flow = new Flow((ReteEvaluator) session, count);
            some.stream().forEach(route -> flow.advance(routes.get(route)));
            FLOW.set(flow);
        }
        try {
            work.run();
        } finally {
            FLOW.remove();
        }
    }

    /** Null if the session passes every gate. */
    static @Nullable Flow flowOf(ReteEvaluator session) {
        Flow flow = FLOW.get();
        return flow != null && flow.isOf(session) ? flow : null;
    }
}
