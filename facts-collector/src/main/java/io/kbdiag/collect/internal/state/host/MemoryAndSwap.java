package io.kbdiag.collect.internal.state.host;

import io.kbdiag.collect.internal.state.read.Hit;
import io.kbdiag.collect.internal.state.read.Printed;
import io.kbdiag.collect.internal.state.read.Row;
import io.kbdiag.collect.internal.state.read.Shape;
import io.kbdiag.collect.internal.state.read.Values;
import io.kbdiag.collect.internal.state.shell.ShellCommand;
import io.kbdiag.facts.Memory;
import io.kbdiag.facts.Swap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** free, /proc/meminfo, swapon, /proc/swaps and lsblk. */
public final class MemoryAndSwap {
    private static final long MIB = 1 << 20;
    private static final Shape FREE = new Shape(
            "mem:|swap:|内存|交换", "^(Mem|Swap|内存|交换)[:：]\\s*([\\d.,]+[A-Za-z]{0,2}(?:\\s+[\\d.,]+[A-Za-z]{0,2}){2,5})$");
    private static final Shape MEMINFO =
            new Shape("memtotal|memavailable|swaptotal", "^(MemTotal|MemAvailable|SwapTotal):\\s+(\\d+) kB");
    private static final Shape DEVICE = new Shape(
            "partition|file|分区|文件", "^/\\S+\\s+(?:partition|file|分区|文件)\\s+[\\d.,]+\\w*\\s+[\\d.,]+\\w*\\s+-?\\d+");
    private static final Shape BLOCK_DEVICE = new Shape("[swap]", " (?:disk|part|lvm|crypt) +\\[SWAP\\]$");
    private static final Shape SWAPS_HEADER = new Shape("filename", "^Filename\\s+Type\\s+Size");

    private MemoryAndSwap() {}

    public static void read(Printed out) {
        for (Hit hit : out.find(FREE)) {
            List<String> columns = Values.words(hit.get(2));
            if (hit.get(1).equals("Swap") || hit.get(1).equals("交换")) {
                // With -g, a swap of less than a gigabyte is shown as 0.
                if (Values.bytes(columns.get(0), 1) > 0 || !out.command().hasLetter("g")) {
                    out.add(new Swap(Values.bytes(columns.get(0), 1) > 0, hit.running()));
                }
            } else {
                memory(out, hit, columns);
            }
        }
        Map<String, Hit> meminfo = new HashMap<>();
        out.find(MEMINFO).forEach(hit -> meminfo.put(hit.get(1), hit));
        Hit total = meminfo.get("MemTotal");
        Hit available = meminfo.get("MemAvailable");
        Hit swap = meminfo.get("SwapTotal");
        if (total != null) {
            out.add(new Memory(
                    Values.number(total.get(2)) / 1024,
                    available == null ? null : Values.number(available.get(2)) / 1024,
                    total.running()));
        }
        if (swap != null) {
            out.add(new Swap(Values.number(swap.get(2)) > 0, swap.running()));
        }
        readDevices(out);
    }

    private static void memory(Printed out, Hit hit, List<String> columns) {
        ShellCommand command = out.command();
        long total = Values.number(columns.get(0));
        long unit = total < 200 ? 1024 * MIB : total < 200_000 ? MIB : 1024;
        if (command.is("free")) {
            unit = command.hasLetter("m")
                    ? MIB
                    : command.hasLetter("g") ? 1024 * MIB : command.hasLetter("b") ? 1 : 1024;
        }
        boolean old = out.rows().stream().anyMatch(row -> row.mentions("buffers") && row.mentions("cached"));
        boolean rounded = unit > MIB && total >= 0;
        Long available = columns.size() == 6 && !old && !rounded ? Values.bytes(columns.get(5), unit) / MIB : null;
        if (!rounded || total > 3) {
            out.add(new Memory(Values.bytes(columns.get(0), unit) / MIB, available, hit.running()));
        }
    }

    private static void readDevices(Printed out) {
        Optional<Hit> device = out.first(DEVICE).or(() -> out.first(BLOCK_DEVICE));
        boolean lists = out.from("swapon")
                && out.command().operands().isEmpty()
                && !out.command().has("-a", "--all", "-V", "--version");
        if (device.isPresent()) {
            out.add(new Swap(true, device.get().running()));
        } else if ((lists || out.isFile("/proc/swaps")) && out.wouldShow("/swap", out.has(SWAPS_HEADER))) {
            Optional<Row> named = out.rows().stream()
                    .filter(row -> row.text().startsWith("/"))
                    .findFirst();
            out.add(new Swap(named.isPresent(), named.orElse(out.heading()).running()));
        }
    }
}
