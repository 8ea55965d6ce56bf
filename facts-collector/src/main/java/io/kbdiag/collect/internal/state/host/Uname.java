package io.kbdiag.collect.internal.state.host;

import io.kbdiag.collect.internal.state.cluster.Nodes;
import io.kbdiag.collect.internal.state.read.Hit;
import io.kbdiag.collect.internal.state.read.Printed;
import io.kbdiag.collect.internal.state.read.Shape;
import io.kbdiag.collect.internal.state.read.Values;
import io.kbdiag.facts.Component;
import io.kbdiag.facts.Hostname;
import io.kbdiag.facts.Provenance;
import io.kbdiag.facts.Virtualization;
import java.util.List;
import java.util.Locale;

/** The kernel, architecture and name of the host: uname, arch, hostname, hostnamectl and /proc/version. */
public final class Uname {
    private static final String MACHINES =
            "x86_64|aarch64|arm64|armv[5-8]l|i[36]86|ppc64le|s390x|riscv64|loongarch64|mips64";
    private static final Shape FULL =
            new Shape("linux ", "\\bLinux (?:(\\S+) | )?(\\d+\\.\\d+\\.\\d+\\S*) (?:#|\\(\\S*@|SMP|" + MACHINES + ")");
    private static final Shape MACHINE = new Shape("", "^.*[\\s.](" + MACHINES + ")(?:\\s|$)");
    private static final Shape BARE_MACHINE = new Shape("64|arm|86|390", "^(" + MACHINES + "|amd64)$");
    private static final Shape RELEASE = new Shape("", "^(?:Linux )?(\\d+\\.\\d+\\.\\d+\\S*)(?: \\w+)?$");
    private static final Shape KERNEL_LINE =
            new Shape("kernel", "^(?:Kernel: Linux|KERNEL_VERSION:) (\\d+\\.\\d+\\S*)$");
    private static final Shape ARCHITECTURE = new Shape("architecture|架构", "^(?:Architecture|架构) *[:：] *([\\w-]+)$");
    private static final Shape STATIC_NAME = new Shape("static hostname", "^Static hostname: ([\\w.-]+)$");
    private static final Shape NAME = new Shape("", "^[\\w.-]+$");

    private Uname() {}

    public static void read(Printed out) {
        if (Nodes.describesNodes(out)) {
            return;
        }
        for (Hit hit : out.find(FULL)) {
            kernel(out, hit.get(2), hit.running());
            MACHINE.in(List.of(hit.row())).forEach(machine -> out.arch(machine.get(1), hit.running()));
            if (!hit.get(1).equals("version") && NAME.fits(hit.row().showing(hit.get(1)))) {
                out.add(new Hostname(hit.get(1), hit.running()));
            }
        }
        out.find(KERNEL_LINE).forEach(hit -> kernel(out, hit.get(1), hit.running()));
        out.find(STATIC_NAME).forEach(hit -> out.add(new Hostname(hit.get(1), hit.running())));
        if (!out.from("rpm", "dpkg", "apt", "apt-cache", "yum", "dnf")) {
            out.find(ARCHITECTURE).forEach(hit -> out.arch(hit.get(1), hit.running()));
        }
        boolean engineAsked =
                out.from("docker") && out.command().has("info") && out.heading().mentions(".architecture");
        if (out.from("uname", "arch") || out.command().has("--print-architecture") || engineAsked || out.isUnnamed()) {
            out.find(BARE_MACHINE).forEach(hit -> out.arch(hit.get(1), hit.running()));
        }
        if (out.from("uname") || out.isFile("/kernel/osrelease")) {
            out.first(RELEASE).ifPresent(hit -> kernel(out, hit.get(1), hit.running()));
        }
        readName(out);
    }

    private static void readName(Printed out) {
        boolean live = (out.from("hostname") && out.command().args().isEmpty())
                || (out.from("uname") && out.command().has("-n"))
                || out.isFile("/kernel/hostname");
        if (live || out.isFile("/etc/hostname")) {
            out.answer()
                    .filter(NAME::fits)
                    .ifPresent(row -> out.add(new Hostname(row.text(), live ? row.running() : row.configured())));
        }
    }

    /** A kernel's release often names its architecture too, and WSL. */
    public static void kernel(Printed out, String release, Provenance provenance) {
        out.version(Component.KERNEL, release, provenance);
        String end = release.substring(release.lastIndexOf('.') + 1);
        if (!Values.isNumber(end)) {
            out.arch(end, provenance);
        }
        if (release.toLowerCase(Locale.ROOT).contains("microsoft")) {
            out.add(new Virtualization("wsl", provenance));
        }
    }
}
