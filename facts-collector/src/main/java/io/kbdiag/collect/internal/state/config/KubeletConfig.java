package io.kbdiag.collect.internal.state.config;

import io.kbdiag.collect.internal.state.read.Hit;
import io.kbdiag.collect.internal.state.read.Printed;
import io.kbdiag.collect.internal.state.read.Shape;
import io.kbdiag.facts.Component;

/** The kubelet's config.yaml and drop-ins, and their best-known keys wherever they are quoted. */
public final class KubeletConfig {
    private static final Shape KNOWN_KEY = new Shape(
            "cgroupdriver|failswapon|failcgroupv1|resolvconf|containerruntimeendpoint|protectkerneldefaults|swapbehavior|staticpodpath|rotatecertificates|servertlsbootstrap|maxpods|clusterdns|managerpolicy|shutdowngraceperiod|imagepulls",
            "^\"?(cgroupDriver|failSwapOn|failCgroupV1|resolvConf|containerRuntimeEndpoint|protectKernelDefaults|swapBehavior|staticPodPath|rotateCertificates|serverTLSBootstrap|maxPods|(?:cpu|memory)ManagerPolicy|shutdownGracePeriod(?:CriticalPods)?|(?:serialize|maxParallel)ImagePulls)\"?\\s*[:：]\\s*[\"']?([\\w./:-]+)[\"']?,?\\s*(?:#.*)?$");
    private static final Shape KIND = new Shape("kubeletconfiguration", "^\"?kind\"?: *\"?KubeletConfiguration");
    private static final Shape CHECKPOINT = new Shape("policyname", "\"policyName\": *\"(\\w+)\"");

    private KubeletConfig() {}

    public static void read(Printed out) {
        if (out.isFile("cpu_manager_state", "memory_manager_state")) {
            String name = out.isFile("cpu_manager_state") ? "checkpoint-cpu-policy" : "checkpoint-memory-policy";
            out.find(CHECKPOINT).forEach(hit -> Options.add(out, Component.KUBELET, name, hit.get(1), hit.running()));
        }
        boolean named = out.file().contains("kubelet")
                && (out.isFile(".yaml", ".yml", "config.json") || out.file().contains("conf.d/"));
        if ((named || (!out.file().isEmpty() && out.has(KIND) && !KubeadmConfig.isShown(out)))
                && out.isOwn()
                && !out.failed()) {
            Document.read(out, Syntax.YAML).reportAs(Component.KUBELET).topKeysAsOptions(Component.KUBELET);
            return;
        }
        for (Hit hit : out.find(KNOWN_KEY)) {
            Options.key(out, Component.KUBELET, hit.get(1), hit.get(2), hit.configured());
        }
    }
}
