package io.kbdiag.collect.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Takes the words off the title of an Ansible check that passed. Such a title names the fault that it looks for, as in
 * "Stop if memory is too small", and is printed whether or not the fault is there.
 */
final class PassedChecks {
    private static final String CHECK = " : Stop if ";
    private static final int MAX_ROWS = 5000;

    private final Consumer<Row> next;
    private final List<Row> held = new ArrayList<>();
    private boolean passed;

    PassedChecks(Consumer<Row> next) {
        this.next = next;
    }

    void accept(Row row) {
        String text = row.text();
        if (!held.isEmpty() && (text.contains("TASK [") || held.size() > MAX_ROWS)) {
            flush();
        }
        if (held.isEmpty() && !(text.contains(CHECK) && text.contains("TASK ["))) {
            next.accept(row);
            return;
        }
        held.add(row);
        if (text.contains("fatal: [") || text.contains("failed: [")) {
            passed = false;
            flush();
        } else {
            passed |= text.contains("ok: [") || text.contains("skipping: [");
        }
    }

    void flush() {
        if (passed) {
            Row title = held.get(0);
            held.set(
                    0,
                    Row.of(
                            title.number(),
                            title.text().substring(0, title.text().indexOf(CHECK)) + " : passed]"));
        }
        held.forEach(next);
        held.clear();
        passed = false;
    }
}
