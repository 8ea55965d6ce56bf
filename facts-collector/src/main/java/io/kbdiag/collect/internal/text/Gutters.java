package io.kbdiag.collect.internal.text;

import io.kbdiag.collect.internal.regex.Regex;
import io.kbdiag.collect.internal.regex.Search;
import java.util.List;

/** Takes off what Vagrant, Packer, Terraform, Fabric, cloud-init or a CI system put before each line of output. */
final class Gutters {
    private static final Regex UNMISTAKABLE = Regex.of("^(?:\\d{4}-\\d\\d-\\d\\dT[\\d:]{8}\\.\\d{7}Z"
            + "|\\[\\d{4}-\\d\\d-\\d\\dT[\\d:]{8}\\.\\d{3}Z\\]|\\[ *\\d+\\.\\d+\\] cloud-init\\[\\d+\\]:"
            + "|\\S+ \\((?:remote|local)-exec\\):|\\[[\\w.@:-]+\\] out:|==> [\\w.-]+:)(?: |$)");

    /** A machine's or container's name, which is also the form of a YAML key or a table's first column. */
    private static final Regex NAME = Regex.of("^(?: {4}[\\w.-]+:|[\\w.-]+[_-]\\d+ +\\|)(?: |$)");

    private static final int MIN_RUN = 3;

    private Gutters() {}

    static void remove(List<Row> rows) {
        int at = 0;
        while (at < rows.size()) {
            String gutter = find(UNMISTAKABLE, rows.get(at));
            if (!gutter.isEmpty()) {
                rows.set(at, without(gutter, rows.get(at)));
            }
            at = gutter.isEmpty() ? removeName(rows, at) : at + 1;
        }
    }

    /** Returns where the run of rows with this one's name ends. */
    private static int removeName(List<Row> rows, int start) {
        String name = find(NAME, rows.get(start)).stripTrailing();
        int end = start + 1;
        while (!name.isEmpty() && end < rows.size() && rows.get(end).text().startsWith(name)) {
            end++;
        }
        List<Row> run = rows.subList(start, end);
        // What grep finds of one key has a value after it, not a sentence.
        if (run.size() >= MIN_RUN && run.stream().anyMatch(row -> row.text().indexOf(' ', name.length() + 1) > 0)) {
            // Before a log header, the name tells the program.
            run.replaceAll(row -> row.entry() == null ? without(name + " ", row) : row);
        }
        return end;
    }

    private static String find(Regex gutter, Row row) {
        Search search = gutter.in(row.text());
        return search.find() ? search.group() : "";
    }

    private static Row without(String gutter, Row row) {
        return Row.of(
                row.number(),
                row.text().substring(Math.min(gutter.length(), row.text().length())));
    }
}
