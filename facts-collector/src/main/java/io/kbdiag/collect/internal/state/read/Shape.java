package io.kbdiag.collect.internal.state.read;

import io.kbdiag.collect.internal.regex.Clues;
import io.kbdiag.collect.internal.regex.Regex;
import io.kbdiag.collect.internal.regex.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The look of a line. Its pattern is compiled and run only for a line that holds one of its clues. */
public final class Shape {
    private final Clues clues;
    private final String regex;
    private volatile @Nullable Regex pattern;

    /** The clues are words in lower case with bars between them; with none, every line is tried. */
    public Shape(String clues, String regex) {
        this.clues = new Clues(clues);
        this.regex = regex;
    }

    public @Nullable Hit match(Row row) {
        if (!row.mentions(clues)) {
            return null;
        }
        Search matcher = pattern().in(row.text());
        return matcher.find() ? hit(row, matcher) : null;
    }

    public boolean fits(Row row) {
        return row.mentions(clues) && pattern().in(row.text()).find();
    }

    /** The first match in each row. */
    public List<Hit> in(List<Row> rows) {
        List<Hit> hits = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            Hit hit = match(rows.get(i));
            if (hit != null) {
                hits.add(hit);
            }
        }
        return hits;
    }

    /** Every match in the row. */
    public List<Hit> all(Row row) {
        List<Hit> hits = new ArrayList<>();
        if (row.mentions(clues)) {
            for (Search matcher = pattern().in(row.text()); hits.size() < 500 && matcher.find(); ) {
                hits.add(hit(row, matcher));
            }
        }
        return hits;
    }

    private static Hit hit(Row row, Search matcher) {
        List<String> groups = new ArrayList<>();
        for (int i = 0; i <= matcher.groupCount(); i++) {
            groups.add(Objects.requireNonNullElse(matcher.group(i), ""));
        }
        return new Hit(row, groups);
    }

    private Regex pattern() {
        Regex compiled = pattern;
        if (compiled == null) {
            compiled = Regex.of(regex);
            pattern = compiled;
        }
        return compiled;
    }
}
