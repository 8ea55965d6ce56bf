package io.kbdiag.collect.internal.state.host;

import io.kbdiag.collect.internal.state.read.Printed;
import io.kbdiag.collect.internal.state.read.Row;
import io.kbdiag.collect.internal.state.read.Shape;
import io.kbdiag.collect.internal.state.read.Values;
import io.kbdiag.facts.Usage;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;

/** Limited kernel resources: ulimit, /proc/N/limits, /proc/key-users, /proc/loadavg and counts of open files and tasks. */
public final class Limits {
    private static final Shape OPEN_FILES =
            new Shape("open files", "^(?:open files\\s+\\(-n\\)|Max open files)\\s+(\\d+)");
    private static final Shape KEYS = new Shape("/", "^\\d+:\\s+\\d+ \\d+/\\d+ (\\d+)/(\\d+) (\\d+)/(\\d+)$");
    private static final Shape LOAD = new Shape("/", "^\\d+\\.\\d\\d \\d+\\.\\d\\d \\d+\\.\\d\\d \\d+/(\\d+) \\d+$");
    private static final Shape TASKS = new Shape("tasks:", "^Tasks: (\\d+) \\(limit: (\\d+)\\)$");

    private Limits() {}

    public static void read(Printed out) {
        out.find(OPEN_FILES)
                .forEach(hit -> out.add(new Usage("open-files", null, Values.number(hit.get(1)), hit.running())));
        out.find(LOAD).forEach(hit -> out.add(new Usage("pids", Values.number(hit.get(1)), null, hit.running())));
        // A unit with room to spare says nothing of the host, whose count it would displace.
        out.find(TASKS).stream()
                .map(hit -> new Usage("pids", Values.number(hit.get(1)), Values.number(hit.get(2)), hit.running()))
                .filter(Usage::isNearlyUsedUp)
                .forEach(out::add);
        // Each user has a quota of keys and one of bytes; the fullest one is the one that refuses.
        out.find(KEYS).stream()
                .flatMap(hit -> Stream.of(1, 3)
                        .map(used -> new Usage(
                                "keys", Values.number(hit.get(used)), Values.number(hit.get(used + 1)), hit.running())))
                .max(Comparator.comparingDouble(Limits::share))
                .ifPresent(out::add);
        out.rows().stream().limit(1).filter(row -> Values.isNumber(row.text())).forEach(row -> number(out, row));
    }

    private static void number(Printed out, Row row) {
        long number = Values.number(row.text());
        if (out.from("ulimit") && out.isOwn() && out.command().has("-n", "-Sn")) {
            out.add(new Usage("open-files", null, number, row.running()));
        } else if (out.sieve().counts()
                && out.from("find", "ls")
                && out.heading().mentions("inotify")) {
            out.add(new Usage("inotify-instances", number, null, row.running()));
        } else if (out.sieve().counts()
                && out.from("ps")
                && out.command().hasLetter("e")
                && out.command().hasLetter("L")) {
            out.add(new Usage("pids", number, null, row.running()));
        } else if (out.sieve().counts()
                && out.from("ls")
                && out.command().paths().stream().anyMatch(path -> path.matches("/proc/[^*]+/fd/?"))) {
            out.add(new Usage("open-files", number, null, row.running()));
        }
    }

    private static double share(Usage usage) {
        return Objects.requireNonNullElse(usage.used(), 0L)
                / Math.max(1.0, Objects.requireNonNullElse(usage.limit(), 0L));
    }
}
