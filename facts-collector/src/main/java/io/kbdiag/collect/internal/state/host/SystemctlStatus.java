package io.kbdiag.collect.internal.state.host;

import io.kbdiag.collect.internal.state.config.Options;
import io.kbdiag.collect.internal.state.read.Hit;
import io.kbdiag.collect.internal.state.read.Printed;
import io.kbdiag.collect.internal.state.read.Row;
import io.kbdiag.collect.internal.state.read.Shape;
import io.kbdiag.collect.internal.state.read.Values;
import io.kbdiag.collect.internal.state.typed.Installation;
import io.kbdiag.facts.Activity;
import io.kbdiag.facts.ServiceState;
import io.kbdiag.facts.UnitFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code systemctl status}, for one unit or many. */
public final class SystemctlStatus {
    private static final Shape TITLE =
            new Shape(".service", "^(?:[^\\w\\s]{1,3} *|[xo] )?([\\w@.:\\\\-]+)\\.service(?: [-–] .*)?$");
    private static final Shape OTHER_TITLE = new Shape("●|○|×|* ", "^[●○×*] \\S+\\.[a-z]+(?: |$)");
    private static final Shape LOADED = new Shape("loaded:", "^Loaded: (\\S+)(?: \\(/\\S*/([\\w@.-]+)\\.service)?");
    private static final Shape ACTIVE = new Shape(
            "active:", "^Active: (active|activating|reloading|deactivating|inactive|failed)\\b(?:.*; (.*) ago)?");
    private static final Shape EXIT =
            new Shape("code=exited", "^(?:Process|Main PID): .*code=exited, status=([1-9]\\d{0,2})");
    private static final Shape PROGRAM = new Shape(
            "execstart=/",
            "^Process: \\d+ ExecStart=/(?:\\S*/)?(kubelet|k3s|rke2|k0s|containerd|dockerd|cri-dockerd|crio|etcd|kube-[a-z-]+) (server|agent|controller|worker)?");
    private static final Shape SPAN = new Shape("", "(\\d{1,6}) ?(ms|us|s|min|h|day|week|month|year)");
    private static final Map<String, Long> SECONDS = Map.of(
            "s",
            1L,
            "min",
            60L,
            "h",
            3600L,
            "day",
            86_400L,
            "week",
            604_800L,
            "month",
            2_629_800L,
            "year",
            31_557_600L);

    private SystemctlStatus() {}

    public static void read(Printed out) {
        if (!out.has(ACTIVE)) {
            readExcerpt(out);
            return;
        }
        List<String> asked = out.from("systemctl", "service") ? SystemctlAnswers.units(out.command()) : List.of();
        String unit = asked.size() == 1 ? asked.get(0) : "";
        List<Row> block = new ArrayList<>();
        for (Row row : out.rows()) {
            Hit title = row.text().startsWith("├") || row.text().startsWith("└") ? null : TITLE.match(row);
            if (title != null || OTHER_TITLE.fits(row)) {
                readUnit(out, unit, block);
                unit = title == null ? "" : title.get(1);
                block = new ArrayList<>();
            }
            block.add(row);
        }
        readUnit(out, unit, block);
    }

    /** A main process that ended with an error tells of a failed unit, even with the rest of the status left out. */
    private static void readExcerpt(Printed out) {
        for (Hit program : out.find(PROGRAM)) {
            Hit exit = EXIT.match(program.row());
            if (exit != null) {
                out.add(new ServiceState(
                        usualUnit(program), Activity.FAILED, Values.integer(exit.get(1)), null, exit.running()));
            }
        }
    }

    private static String usualUnit(Hit program) {
        String name = program.get(1);
        String role = program.get(2);
        return switch (name) {
            case "dockerd", "cri-dockerd" -> Values.withoutSuffix(name, "d");
            case "k3s" -> role.equals("agent") ? "k3s-agent" : name;
            case "rke2" -> role.equals("agent") ? "rke2-agent" : "rke2-server";
            case "k0s" -> name + role;
            default -> name;
        };
    }

    private static boolean isSpentScript(String unit, List<Row> block) {
        return Installation.ownerOf(unit) != null
                && block.stream().anyMatch(row -> row.text().contains("active (exited)"));
    }

    private static void readUnit(Printed out, String title, List<Row> block) {
        Hit loaded = LOADED.in(block).stream().findFirst().orElse(null);
        Hit active = ACTIVE.in(block).stream().findFirst().orElse(null);
        String unit = title.isEmpty() && loaded != null ? loaded.get(2) : title;
        if (unit.isEmpty()) {
            unit = PROGRAM.in(block).stream()
                    .map(SystemctlStatus::usualUnit)
                    .findFirst()
                    .orElse("");
        }
        // An init script that has exited says nothing of the daemon that it started.
        if (active == null || unit.isEmpty() || isSpentScript(unit, block)) {
            return;
        }
        boolean missing = loaded != null && loaded.get(1).equals("not-found");
        Activity activity = missing ? Activity.NOT_FOUND : SystemctlAnswers.activity(active.get(1));
        // A running unit lists the failures of steps that are allowed to fail.
        Integer exit = activity == Activity.ACTIVE
                ? null
                : EXIT.in(block).stream()
                        .map(hit -> Values.integer(hit.get(1)))
                        .reduce((earlier, later) -> later)
                        .orElse(null);
        SystemctlAnswers.add(out, new ServiceState(unit, activity, exit, seconds(active), active.running()));
        if (loaded != null && !missing && Installation.ownerOf(unit) != null) {
            Options.add(
                    out,
                    Objects.requireNonNull(Installation.ownerOf(unit)),
                    "unit-file-state",
                    fileState(loaded),
                    loaded.running());
            dropIns(out, unit, block, loaded, active);
        }
    }

    private static String fileState(Hit loaded) {
        List<String> parts = Values.split(loaded.row().text(), ";)");
        return loaded.get(1).equals("loaded") && parts.size() > 1 ? parts.get(1).strip() : loaded.get(1);
    }

    /** Drop-ins stand between the Loaded and the Active line, so those two in a row prove that there are none. */
    private static void dropIns(Printed out, String unit, List<Row> block, Hit loaded, Hit active) {
        int from = block.indexOf(loaded.row()) + 1;
        List<Row> between = block.subList(from, Math.max(from, block.indexOf(active.row())));
        List<String> dropIns = new ArrayList<>();
        String directory = "";
        for (Row row : between) {
            for (String word : Values.split(row.text(), " ,└├─│`|")) {
                if (word.startsWith("/")) {
                    directory = word;
                } else if (word.endsWith(".conf")) {
                    dropIns.add(directory + "/" + word.replaceFirst("^-", ""));
                }
            }
        }
        boolean none = between.isEmpty() && out.sieve().isOpen() && TITLE.fits(block.get(0));
        if (none || !dropIns.isEmpty()) {
            out.add(new UnitFile(unit, dropIns, execStart(block), loaded.running()));
        }
    }

    private static @Nullable String execStart(List<Row> block) {
        return block.stream()
                .map(Row::text)
                .filter(text -> text.startsWith("Process:") && text.contains(" ExecStart="))
                .map(text -> text.split(" ExecStart=", 2)[1].split(" \\(code=", 2)[0])
                .findFirst()
                .orElse(null);
    }

    private static @Nullable Long seconds(Hit active) {
        List<Hit> parts = SPAN.all(active.row().showing(active.get(2)));
        return parts.isEmpty()
                ? null
                : parts.stream()
                        .mapToLong(part -> Values.number(part.get(1)) * SECONDS.getOrDefault(part.get(2), 0L))
                        .sum();
    }
}
