package io.kbdiag.engine.internal.gate;

import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import org.drools.core.common.BaseNode;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.PropagationContext;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.reteoo.ModifyPreviousTuples;
import org.drools.core.reteoo.ObjectSink;
import org.drools.core.reteoo.ObjectSinkPropagator;

/** The nodes that follow a type in the network. A new fact goes through the gates, if its session has them. */
@SuppressWarnings({"serial", "ExternalizableWithoutPublicNoArgConstructor"})
final class GatedSinks implements ObjectSinkPropagator {
    private final ObjectSinkPropagator all;
    private final Gate type;

    GatedSinks(ObjectSinkPropagator all, Gate type) {
        this.all = all;
        this.type = type;
    }

    @Override
    public void propagateAssertObject(InternalFactHandle fact, PropagationContext context, ReteEvaluator session) {
        Flow flow = Gates.flowOf(session);
        if (flow == null) {
            all.propagateAssertObject(fact, context, session);
        } else {
            flow.insert(type, fact, context);
        }
    }

    @Override
    public void propagateModifyObject(
            InternalFactHandle fact, ModifyPreviousTuples before, PropagationContext context, ReteEvaluator session) {
        all.propagateModifyObject(fact, before, context, session);
    }

    @Override
    public void byPassModifyToBetaNode(
            InternalFactHandle fact, ModifyPreviousTuples before, PropagationContext context, ReteEvaluator session) {
        all.byPassModifyToBetaNode(fact, before, context, session);
    }

    @Override
    public ObjectSinkPropagator addObjectSink(ObjectSink sink, int hashingThreshold, int rangeThreshold) {
        return all.addObjectSink(sink, hashingThreshold, rangeThreshold);
    }

    @Override
    public ObjectSinkPropagator removeObjectSink(ObjectSink sink) {
        return all.removeObjectSink(sink);
    }

    @Override
    public BaseNode getMatchingNode(BaseNode candidate) {
        return all.getMatchingNode(candidate);
    }

    @Override
    public ObjectSink[] getSinks() {
        return all.getSinks();
    }

    @Override
    public int size() {
        return all.size();
    }

    @Override
    public boolean isEmpty() {
        return all.isEmpty();
    }

    @Override
    public void doLinkSubnetwork(ReteEvaluator session) {
        all.doLinkSubnetwork(session);
    }

    @Override
    public void doUnlinkSubnetwork(ReteEvaluator session) {
        all.doUnlinkSubnetwork(session);
    }

    @Override
    public void writeExternal(ObjectOutput out) throws IOException {
        throw new NotSerializableException("a network with gates");
    }

    @Override
    public void readExternal(ObjectInput in) throws IOException {
        throw new NotSerializableException("a network with gates");
    }
}
