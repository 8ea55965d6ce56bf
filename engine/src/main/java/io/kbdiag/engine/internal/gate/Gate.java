package io.kbdiag.engine.internal.gate;

import org.drools.base.rule.IndexableConstraint;
import org.drools.base.rule.accessor.ReadAccessor;
import org.drools.base.util.index.ConstraintTypeOperator;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.reteoo.AlphaNode;
import org.drools.core.reteoo.ObjectSink;
import org.jspecify.annotations.Nullable;

/** The way into one node of the network: a type, a test of one fact, or the input of a join. */
final class Gate {
    final int number;
    final ObjectSink node;

    /** Null for a type. */
    final @Nullable Gate before;

    /** Null unless the node is a test. */
    private final @Nullable AlphaNode test;

    /** Both null unless the test is as plain as {@code name == "swap"}, which is quicker done here. */
    private final @Nullable ReadAccessor field;

    private final @Nullable Object word;

    Gate(int number, ObjectSink node, @Nullable Gate before) {
        this.number = number;
        this.node = node;
        this.before = before;
        test = node instanceof AlphaNode alpha ? alpha : null;
        if (test != null
                && test.getConstraint() instanceof IndexableConstraint equality
                && equality.getConstraintType() == ConstraintTypeOperator.EQUAL
                && equality.getField() != null
                && equality.getField().getValue() instanceof String text) {
            field = equality.getFieldExtractor();
            word = text;
        } else {
            field = null;
            word = null;
        }
    }

    /** Whether what follows is Drools' own work. */
    boolean isLast() {
        return test == null && before != null;
    }

    boolean allows(InternalFactHandle fact, ReteEvaluator session) {
        if (field != null && field.getValue(fact.getObject()) instanceof String value) {
            return value.equals(word);
        }
        return test == null || test.getConstraint().isAllowed(fact, session);
    }
}
