package io.kbdiag.collect.internal.state.read;

import io.kbdiag.collect.internal.Line;
import io.kbdiag.collect.internal.Section;
import io.kbdiag.collect.internal.regex.Clues;
import io.kbdiag.collect.internal.regex.Sketch;
import io.kbdiag.facts.Provenance;
import io.kbdiag.facts.Standing;
import java.util.List;

/** A line of a section that is not blank. */
public final class Row {
    private final Section section;
    private final Line line;
    private final String raw;
    private final String text;
    private final Sketch sketch;

    /** Raw is the part of the line that belongs to the output, with its indentation. */
    public Row(Section section, Line line, String raw) {
        this.section = section;
        this.line = line;
        this.raw = raw;
        this.text = raw.strip();
        sketch = new Sketch(text);
    }

    public Row showing(String part) {
        return new Row(section, line, part);
    }

    public String raw() {
        return raw;
    }

    /** Without the space around it. */
    public String text() {
        return text;
    }

    public long number() {
        return line.number();
    }

    public int indent() {
        return raw.length() - raw.stripLeading().length();
    }

    public List<String> words() {
        return Values.words(text);
    }

    /** Whether it holds any of these words, which are given in lower case. */
    public boolean mentions(String... words) {
        for (String word : words) {
            if (sketch.holds(word)) {
                return true;
            }
        }
        return false;
    }

    boolean mentions(Clues clues) {
        return clues.anyIn(sketch);
    }

    /** Whether a person copied it, who may have left parts out and added words. */
    public boolean isPasted() {
        return !section.heading().snapshot() && section.heading().line() > 0;
    }

    public boolean isComment() {
        return text.startsWith("#");
    }

    public Provenance as(Standing standing) {
        return section.at(line, standing);
    }

    public Provenance running() {
        return as(Standing.RUNNING);
    }

    public Provenance configured() {
        return as(Standing.CONFIGURED);
    }
}
