package io.kbdiag.engine.internal.gate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.PropagationContext;
import org.drools.core.common.ReteEvaluator;
import org.jspecify.annotations.Nullable;

/**
 * The facts of one session on their way through the gates. A route opens the gates that it requires one by one, and
 * waits at the first that no fact has passed. A gate that opens late is offered the facts that it missed.
 */
final class Flow {
    private record Arrival(InternalFactHandle fact, PropagationContext context) {}

    /** An open gate. */
    private static final class Passage {
        final Gate gate;
        final List<Arrival> passed = new ArrayList<>(0);
        final List<Passage> next = new ArrayList<>(0);
        final List<Route> waiting = new ArrayList<>(0);

        Passage(Gate gate) {
            this.gate = gate;
        }
    }

    private final ReteEvaluator session;
    private final @Nullable Passage[] passages;
    private final Deque<Route> woken = new ArrayDeque<>();

    Flow(ReteEvaluator session, int gates) {
        this.session = session;
        passages = new Passage[gates];
    }

    boolean isOf(ReteEvaluator other) {
        return session == other;
    }

    void advance(Route route) {
        for (int i = 0; i < route.required().size(); i++) {
            Passage passage = open(route.required().get(i));
            if (passage.passed.isEmpty()) {
                passage.waiting.add(route);
                return;
            }
        }
        route.inputs().forEach(this::open);
    }

    /** No gate opens while the fact is on its way, or that gate would be offered it twice. */
    void insert(Gate type, InternalFactHandle fact, PropagationContext context) {
        offer(open(type), new Arrival(fact, context));
        while (!woken.isEmpty()) {
            advance(woken.remove());
        }
    }

    private Passage open(Gate gate) {
        Passage passage = passages[gate.number];
        if (passage == null) {
            passage = new Passage(gate);
            passages[gate.number] = passage;
            if (gate.before != null) {
                catchUp(passage, open(gate.before));
            }
        }
        return passage;
    }

    private void catchUp(Passage passage, Passage before) {
        before.next.add(passage);
        for (int i = 0; i < before.passed.size(); i++) {
            if (isStillThere(before.passed.get(i).fact())) {
                offer(passage, before.passed.get(i));
            }
        }
    }

    /** Only truth maintenance takes a fact away, and it knows each that it has inserted by a key. */
    private boolean isStillThere(InternalFactHandle fact) {
        return fact.getEqualityKey() == null
                || fact.getEntryPoint(session).getObjectStore().getHandleForObject(fact.getObject()) == fact;
    }

    private void offer(Passage passage, Arrival arrival) {
        if (passage.gate.isLast()) {
            passage.gate.node.assertObject(arrival.fact(), arrival.context(), session);
        } else if (passage.gate.allows(arrival.fact(), session)) {
            if (passage.passed.isEmpty()) {
                woken.addAll(passage.waiting);
            }
            passage.passed.add(arrival);
            for (int i = 0; i < passage.next.size(); i++) {
                offer(passage.next.get(i), arrival);
            }
        }
    }
}
