package io.kbdiag.collect.internal.statement;

import io.kbdiag.collect.internal.regex.Regex;
import io.kbdiag.collect.internal.regex.Search;
import io.kbdiag.collect.internal.statement.Statements.Claim;
import io.kbdiag.facts.Arch;
import io.kbdiag.facts.Cgroup;
import io.kbdiag.facts.CgroupVersion;
import io.kbdiag.facts.Component;
import io.kbdiag.facts.ComponentVersion;
import io.kbdiag.facts.Cpu;
import io.kbdiag.facts.Uses;
import io.kbdiag.facts.Version;
import io.kbdiag.facts.Virtualization;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a sentence says that the host is and has. Its clauses come in lower case. */
final class Inventory {
    private static final String NAMES =
            "kernel|内核|systemd|glibc|libseccomp2?|iptables|kubernetes|k8s|kubelet|kubeadm|kube-apiserver|k3s|rke2|rke|rancher|k0s|microk8s"
                    + "|minikube|kind|k3d|kubeasz|kubespray|kubekey|sealos|containerd|cri-dockerd|docker|cri-o|crio|podman|runc|crun|etcd|flannel|calico|cilium";
    private static final Regex COMPONENT = Regex.of(
            "(" + NAMES
                    + ")(?:(?:[ :：=(]|-ce|\\.io|versions?|版本号?|server|manager|engine|ce|is|to|upgraded|updated|升级|[是为到至的])*-?v?(\\d+\\.\\d+[\\w.+~-]*))?");
    private static final Regex BUILD = Regex.of(
            "\\bv?(1\\.\\d+\\.\\d+(?:-rc\\d+)?[+-](k3s|rke2)\\w*)|\\b([3-7]\\.\\d+\\.\\d+-[\\w.-]*(?:generic|\\.el\\d|pve|raspi|azure|aws)[\\w.]*)");
    private static final Regex OF_ROLE = Regex.of(
            "\\b(?:(cluster|master|control[- ]plane|api ?server)|(?:joining|new) node|worker)s?(?: node)?(?: |:|is|are|runs?|on|at|version)+v?(1\\.[1-9]\\d(?:\\.\\d+)?)(?:$|[^\\d.]|\\.$)");
    private static final Regex ARCH = Regex.of(
            "(?:^|[^\\w./:-]|: ?)(x86[_-]64|amd64|x86|aarch64|arm64|armv[678]l?|armhf|ppc64le|s390x|riscv64|loongarch64|鲲鹏|飞腾)(?:$|[^\\w/-])");
    private static final Regex CGROUP =
            Regex.of("\\bcgroups?(?:[ :：]|version|版本|is|是|为)*v?([12])(?:fs)?(?:$|[^\\w.]|\\.$)");
    private static final Regex GUEST =
            Regex.of("\\b(lx[cd]|wsl|openvz)2?\\b|\\bproxmox (?:ct|container)\\b|\\b(docker[- ]in[- ]docker|dind)\\b");
    private static final Regex ACCOUNT = Regex.of("(?:^|[=,])\\d+\\([a-z]+\\)");
    private static final Set<Component> ALWAYS_THERE = Set.of(
            Component.KERNEL,
            Component.SYSTEMD,
            Component.GLIBC,
            Component.LIBSECCOMP,
            Component.IPTABLES,
            Component.KUBERNETES,
            Component.KUBELET,
            Component.APISERVER,
            Component.ETCD,
            Component.RUNC);

    private final Systems systems;

    Inventory(String sentence) {
        systems = new Systems(sentence);
    }

    List<Claim> in(String clause) {
        List<Claim> claims = new ArrayList<>(systems.in(clause));
        components(clause, claims);
        builds(clause, claims);
        roles(clause, claims);
        Search arch = ARCH.in(clause);
        if (arch.find() && Stream.of("image", "镜像", "binary", "built").noneMatch(clause::contains)) {
            // People who write x86 mean today's, and the two Chinese makers build only 64-bit ARM.
            Cpu cpu = arch.group(1).equals("x86")
                    ? Cpu.X86_64
                    : Objects.requireNonNullElse(Cpu.parse(arch.group(1)), Cpu.AARCH64);
            claims.add(new Claim(arch.start(), at -> new Arch(cpu, at)));
        }
        cgroup(clause, claims);
        Search guest = GUEST.in(clause);
        if (guest.find() && !listsAccounts(clause)) {
            String kind = guest.group(2) != null
                    ? "docker"
                    : guest.group(1) == null || guest.group(1).equals("lxd") ? "lxc" : guest.group(1);
            claims.add(new Claim(guest.start(), at -> new Virtualization(kind, at)));
        }
        return claims;
    }

    /** Only where the clause says that the host has it: articles and warnings name both versions freely. */
    private static void cgroup(String clause, List<Claim> claims) {
        Search cgroup = CGROUP.in(clause);
        if (!cgroup.find()) {
            return;
        }
        Cgroup version = cgroup.group(1).equals("1") ? Cgroup.V1 : Cgroup.V2;
        String before = clause.substring(0, cgroup.start()).strip();
        boolean alone = clause.length() - (cgroup.end() - cgroup.start()) < 10;
        boolean has = Stream.of(
                        "with",
                        "uses",
                        "using",
                        "on",
                        "is",
                        "has",
                        "runs",
                        "running",
                        "switched to",
                        "用的是",
                        "使用",
                        "系统是",
                        "当前是")
                .anyMatch(before::endsWith);
        if ((alone || has) && !clause.contains("v1 和") && !cgroup.find()) {
            claims.add(new Claim(before.length(), at -> new CgroupVersion(version, at)));
        }
    }

    private static void components(String clause, List<Claim> claims) {
        Search found = COMPONENT.in(clause);
        while (found.find()) {
            Component component = componentNamed(found.group(1));
            if (component == null || isInsideName(clause, found.start() - 1, "/.-_+=")) {
                continue;
            }
            Version version = version(component, found.group(2));
            if (version != null) {
                claims.add(new Claim(found.start(), at -> new ComponentVersion(component, version, at)));
            }
            if (!ALWAYS_THERE.contains(component) && (version != null || isUsed(component, clause, found.end(1)))) {
                claims.add(new Claim(found.start(), at -> new Uses(component, at)));
            }
        }
    }

    private static boolean isUsed(Component component, String clause, int end) {
        String after = clause.substring(end);
        if (component == Component.KIND) {
            return after.startsWith(" cluster") || after.startsWith(" 集群");
        }
        boolean other = Stream.of(" hub", " image", " registry", " desktop", ".io", ".com", "镜像", " 镜像")
                .anyMatch(after::startsWith);
        return !other && (after.startsWith("-ce ") || !isInsideName(clause, end, "/-_"));
    }

    static boolean isInsideName(String text, int at, String joiners) {
        return at >= 0
                && at < text.length()
                && text.charAt(at) < 0x80
                && (Character.isLetterOrDigit(text.charAt(at)) || joiners.indexOf(text.charAt(at)) >= 0);
    }

    /** The output of id, whose users and groups have names such as ubuntu and lxd. */
    static boolean listsAccounts(String clause) {
        return ACCOUNT.in(clause).find();
    }

    private static @Nullable Version version(Component component, @Nullable String text) {
        if (text == null || text.matches("\\d{1,3}(\\.\\d{1,3}){3}")) {
            return null;
        }
        Version version = Version.parse(text.endsWith(".") ? text.substring(0, text.length() - 1) : text);
        boolean kubernetes = Set.of(
                        Component.KUBERNETES, Component.KUBELET, Component.KUBEADM, Component.K3S, Component.RKE2)
                .contains(component);
        return version == null || (kubernetes && version.major() > 1) ? null : version;
    }

    /** "The cluster is 1.30.4, the joining node is 1.31.0." */
    private static void roles(String clause, List<Claim> claims) {
        for (Search role = OF_ROLE.in(clause); role.find(); ) {
            Component component = role.group(1) == null ? Component.KUBELET : Component.APISERVER;
            Version version = Version.of(role.group(2));
            claims.add(new Claim(role.start(), at -> new ComponentVersion(component, version, at)));
        }
    }

    /** A version whose suffix names its program. */
    private static void builds(String clause, List<Claim> claims) {
        Search build = BUILD.in(clause);
        if (build.find()) {
            Component component = build.group(2) == null ? Component.KERNEL : Component.named(build.group(2));
            Version version = Version.of(build.group(build.group(2) == null ? 3 : 1));
            String before = clause.substring(0, build.start());
            if (!before.contains(component.word()) && !before.contains("内核")) {
                claims.add(new Claim(build.start(), at -> new ComponentVersion(component, version, at)));
            }
        }
    }

    static @Nullable Component componentNamed(String name) {
        String word =
                switch (name) {
                    case "内核" -> "kernel";
                    case "k8s" -> "kubernetes";
                    case "cri-o" -> "crio";
                    case "kube-apiserver" -> "apiserver";
                    case "libseccomp2" -> "libseccomp";
                    default -> name;
                };
        return Stream.of(Component.values())
                .filter(component -> component.word().equals(word))
                .findFirst()
                .orElse(null);
    }
}
