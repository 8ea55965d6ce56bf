package io.kbdiag.engine.internal.gate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.drools.base.base.ClassObjectType;
import org.drools.base.base.ObjectType;
import org.drools.core.reteoo.BetaNode;
import org.drools.core.reteoo.ExistsNode;
import org.drools.core.reteoo.JoinNode;
import org.drools.core.reteoo.LeftInputAdapterNode;
import org.drools.core.reteoo.LeftTupleSource;
import org.drools.core.reteoo.ObjectSink;
import org.drools.core.reteoo.ObjectSource;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.core.reteoo.TerminalNode;
import org.drools.core.reteoo.TupleToObjectNode;

/** Reads routes from Drools' network. Routes that share a node share its gate. */
final class Routes {
    private final IdentityHashMap<ObjectSink, Gate> gates = new IdentityHashMap<>();

    Collection<Gate> gates() {
        return gates.values();
    }

    Route to(TerminalNode end) {
        List<Gate> inputs = new ArrayList<>();
        List<Gate> required = new ArrayList<>();
        trace(end.getLeftTupleSource(), inputs, required);
        // Whether there is any fact of a type is known without a test, so that is asked first.
        return new Route(
                Stream.concat(required.stream().map(Routes::typeOf), required.stream())
                        .distinct()
                        .toList(),
                List.copyOf(inputs));
    }

    private static Gate typeOf(Gate gate) {
        return gate.before == null ? gate : typeOf(gate.before);
    }

    /** Adds the gates of this node and of those before it, in the order of the rule's conditions. */
    private void trace(LeftTupleSource node, List<Gate> inputs, List<Gate> required) {
        if (node instanceof LeftInputAdapterNode first) {
            feed(first, first.getObjectSource(), inputs, required);
            return;
        }
        trace(node.getLeftTupleSource(), inputs, required);
        if (node instanceof BetaNode join) {
            ObjectSource source = join.getRightInput().getParent();
            if (source instanceof TupleToObjectNode group) {
                trace(group.getLeftTupleSource(), inputs, new ArrayList<>());
            } else {
                boolean needed = join instanceof JoinNode || join instanceof ExistsNode;
                feed(join.getRightInput(), source, inputs, needed ? required : new ArrayList<>());
            }
        }
    }

    private void feed(ObjectSink input, ObjectSource source, List<Gate> inputs, List<Gate> required) {
        // Drools feeds these two itself, when a session is made and when a query is asked.
        ObjectType type = source.getObjectTypeNode().getObjectType();
        if (!type.equals(ClassObjectType.InitialFact_ObjectType)
                && !type.equals(ClassObjectType.DroolsQuery_ObjectType)) {
            Gate before = gateOf(source);
            inputs.add(before.isLast() ? before : gateOf(input, before));
            if (!before.isLast()) {
                required.add(before);
            }
        }
    }

    /** A node of another kind, such as a window, is the last gate for all that follows it. */
    private Gate gateOf(ObjectSource source) {
        if (source instanceof ObjectTypeNode type) {
            return gates.computeIfAbsent(type, any -> new Gate(gates.size(), type, null));
        }
        Gate before = gateOf((ObjectSource) source.getParent());
        return before.isLast() ? before : gateOf((ObjectSink) source, before);
    }

    private Gate gateOf(ObjectSink node, Gate before) {
        return gates.computeIfAbsent(node, any -> new Gate(gates.size(), node, before));
    }
}
