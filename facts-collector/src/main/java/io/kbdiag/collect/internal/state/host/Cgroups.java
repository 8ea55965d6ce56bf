package io.kbdiag.collect.internal.state.host;

import io.kbdiag.collect.internal.state.read.Hit;
import io.kbdiag.collect.internal.state.read.Printed;
import io.kbdiag.collect.internal.state.read.Shape;
import io.kbdiag.collect.internal.state.read.Values;
import io.kbdiag.facts.Cgroup;
import io.kbdiag.facts.CgroupController;
import io.kbdiag.facts.CgroupVersion;
import java.util.List;
import java.util.stream.Stream;

/**
 * The cgroup hierarchy and controllers: stat, /proc/cgroups, /proc/PID/cgroup, cgroup.controllers, and the checks of k3s
 * and kubeadm.
 */
public final class Cgroups {
    private static final List<String> NEEDED = List.of("cpu", "cpuset", "memory", "pids", "hugetlb");
    private static final String NAMES =
            "cpuset|cpu|cpuacct|blkio|io|memory|devices|freezer|hugetlb|pids|net_cls|net_prio|perf_event|rdma|misc|dmem";
    private static final Shape TYPE =
            new Shape("cgroup2fs|tmpfs|0x63677270", "(?:^|Type: )(cgroup2fs|tmpfs|UNKNOWN \\(0x63677270\\))$");
    private static final Shape TABLE =
            new Shape("cpu|memory|pids|hugetlb|blkio|devices|freezer", "^(" + NAMES + ")\\s+(\\d+)\\s+\\d+\\s+([01])$");
    private static final Shape LIST = new Shape("cpu|memory|pids", "^(?:(?:" + NAMES + ") )*(?:" + NAMES + ")$");
    private static final Shape MEMBERSHIP =
            new Shape(":/", "^(\\d{1,3}):((?:(?:" + NAMES + "|name=\\w+),?)*):(/\\S*)$");
    private static final Shape KUBEADM = new Shape("cgroups_", "CGROUPS_([A-Z]+)\\S*: \\S*?(enabled|missing)");
    private static final Shape K3S = new Shape(
            "cgroup hierarchy",
            "cgroup hierarchy: (?:cgroups )?(V1|V2|Hybrid|nonexistent)?(?:.*controllers status: (\\w+))?");

    private Cgroups() {}

    public static void read(Printed out) {
        boolean asked = out.from("stat")
                && out.command().paths().stream()
                        .anyMatch(path -> Values.path(path).equals("/sys/fs/cgroup"));
        for (Hit hit : out.find(TYPE)) {
            boolean unified = !hit.get(1).equals("tmpfs");
            if (asked || (unified && !out.from("stat"))) {
                out.add(new CgroupVersion(unified ? Cgroup.V2 : Cgroup.V1, hit.running()));
            }
        }
        readTable(out);
        readControllers(out);
        readMembership(out);
        out.find(KUBEADM)
                .forEach(hit ->
                        out.add(new CgroupController(hit.lower(1), hit.get(2).equals("enabled"), hit.running())));
        for (Hit hit : out.find(K3S)) {
            if (!hit.get(1).isEmpty()) {
                out.add(new CgroupVersion(
                        hit.get(1).equals("V2")
                                ? Cgroup.V2
                                : hit.get(1).equals("nonexistent") ? Cgroup.NONE : Cgroup.V1,
                        hit.running()));
            }
            if (hit.get(2).equals("good")) {
                Stream.of("cpu", "cpuset", "memory")
                        .forEach(name -> out.add(new CgroupController(name, true, hit.running())));
            }
        }
    }

    /** A controller that is missing here proves nothing: newer kernels list only those built for cgroup v1. */
    private static void readTable(Printed out) {
        List<Hit> rows = out.find(TABLE);
        rows.forEach(hit -> out.add(new CgroupController(hit.get(1), hit.get(3).equals("1"), hit.running())));
        rows.stream()
                .filter(hit -> List.of("cpu", "memory").contains(hit.get(1))
                        && !hit.get(2).equals("0"))
                .limit(1)
                .forEach(hit -> out.add(new CgroupVersion(Cgroup.V1, hit.running())));
    }

    /** A process has a line for each hierarchy. They are numbered from 1, so a gap may be a line that was left out. */
    private static void readMembership(Printed out) {
        List<Hit> rows = out.find(MEMBERSHIP);
        if (rows.isEmpty()) {
            return;
        }
        Hit first = rows.get(0);
        // With no command shown, ten lines could be what tail left of a longer list.
        boolean pasted = out.command().program().isEmpty()
                && rows.size() > 10
                && first.get(1).length() > 1;
        boolean whole = pasted || (out.file().matches("/proc/[^/]+/cgroup") && out.isWhole());
        List<String> names = rows.stream()
                .flatMap(hit -> Values.split(hit.get(2), ",").stream())
                .filter(name -> name.matches(NAMES))
                .toList();
        if (names.isEmpty()) {
            // A container sees "0::/" even if nothing is mounted in it.
            if (whole
                    && rows.size() == 1
                    && first.get(1).equals("0")
                    && !first.get(3).equals("/")) {
                out.add(new CgroupVersion(Cgroup.V2, first.running()));
            }
            return;
        }
        // Some hosts with cgroup v2 mount net_cls or the like as v1 beside it.
        if (names.stream().noneMatch(NEEDED::contains)) {
            return;
        }
        out.add(new CgroupVersion(Cgroup.V1, first.running()));
        List<Integer> numbers = rows.stream()
                .map(hit -> Integer.valueOf(hit.get(1)))
                .filter(number -> number > 0)
                .toList();
        boolean gapless = numbers.stream().allMatch(number -> number <= numbers.size());
        Stream.of("cpu", "cpuset", "memory", "pids")
                .filter(name -> names.contains(name) || (whole && gapless))
                .forEach(name -> out.add(new CgroupController(name, names.contains(name), first.running())));
    }

    private static void readControllers(Printed out) {
        boolean root = out.isFile("/sys/fs/cgroup/cgroup.controllers");
        boolean delegated =
                out.isFile(".service/cgroup.controllers") && out.file().contains("/user@");
        for (Hit hit : out.find(LIST)) {
            List<String> names = hit.row().words();
            if (root || delegated || (out.isUnnamed() && names.size() > 2 && names.contains("io"))) {
                out.add(new CgroupVersion(Cgroup.V2, hit.running()));
                Stream.concat(names.stream(), NEEDED.stream())
                        .forEach(name -> out.add(new CgroupController(
                                delegated ? "delegated-" + name : name, names.contains(name), hit.running())));
            }
        }
        if (root && out.isOwn()) {
            out.rows().stream()
                    .limit(1)
                    .filter(row -> row.mentions("no such file", "没有那个"))
                    .forEach(row -> out.add(new CgroupVersion(Cgroup.V1, row.running())));
        }
    }
}
