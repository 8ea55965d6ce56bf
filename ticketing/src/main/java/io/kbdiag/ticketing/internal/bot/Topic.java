package io.kbdiag.ticketing.internal.bot;

import io.kbdiag.engine.Diagnosis;
import io.kbdiag.engine.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Whether a ticket shows a node fault. The rules take for granted that their input comes from a node, so to them any
 * error is a lead. A tracker also holds full laptops and broken builds.
 */
final class Topic {
    private static final Pattern NODE_SOFTWARE = Pattern.compile(
            "(?i)(?<![a-z])(?:kubelet|kubeadm|kube-(?:apiserver|proxy|scheduler|controller)|k3s|k0s|k8e|rke|rancher|microk8s"
                    + "|minikube|containerd|dockerd|cri-?o|cri-dockerd|runc(?![a-z])|etcd|notready|preflight)"
                    + "|(?<!\\w)[EFW]\\d{4} \\d\\d:\\d\\d:\\d\\d");
    private static final Pattern CLUSTER = Pattern.compile(
            "(?i)(?<![a-z])(?:kube|k8s|cgroup|cni|calico|flannel|cilium|coredns|crictl|oci runtime|sandbox|pods?(?![a-z]))|节点|集群");

    private Topic() {}

    /** A rule's lead needs some word of a cluster. An error that no rule explains needs the name of a node's software. */
    static boolean isNodeFault(Diagnosis diagnosis, List<String> texts) {
        boolean byRules = diagnosis.causes().stream().anyMatch(cause -> !cause.byWordsAlone());
        if ((diagnosis.verdict() != Verdict.DIAGNOSED && diagnosis.verdict() != Verdict.INCONCLUSIVE)
                || (!byRules && diagnosis.failures().isEmpty())) {
            return false;
        }
        // Of an attachment, only what the diagnosis found in it is at hand.
        List<String> words = new ArrayList<>(texts);
        diagnosis.hosts().forEach(host -> words.addAll(host.description()));
        diagnosis
                .failures()
                .forEach(failure -> words.add(failure.program() + " " + failure.line() + " " + failure.origin()));
        diagnosis.causes().stream()
                .flatMap(cause -> cause.evidence().stream())
                .forEach(reason -> words.add(reason.origins().toString()));
        return words.stream().anyMatch(NODE_SOFTWARE.asPredicate())
                || (byRules && words.stream().anyMatch(CLUSTER.asPredicate()));
    }
}
