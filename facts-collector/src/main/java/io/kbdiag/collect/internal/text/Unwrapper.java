package io.kbdiag.collect.internal.text;

import io.kbdiag.collect.internal.Intake;
import io.kbdiag.collect.internal.SectionWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Rejoins the lines that a terminal or a mail program wrapped. It looks at a block of lines at a time. */
public final class Unwrapper {
    private static final int BLOCK_ROWS = 512;
    private static final int BLOCK_CHARS = 1 << 20;
    private static final int QUOTE_REACH = 12;
    private static final String MARGIN = "    ";

    private final Phrases phrases;
    private final Consumer<Row> joined;
    private final List<Row> block = new ArrayList<>();
    private int chars;
    private boolean indented = true;

    Unwrapper(Phrases phrases, Consumer<Row> joined) {
        this.phrases = phrases;
        this.joined = joined;
    }

    /** For lines that all belong to one section. */
    public Unwrapper(Intake intake, SectionWriter section) {
        this(new Phrases(intake), row -> section.line(row.number(), row.text(), row.entry()));
    }

    public void accept(long number, String text) {
        accept(Row.of(number, text));
    }

    void accept(Row row) {
        // A block ends between two lines, unless one line goes on for a whole block more.
        int fullness = Math.max(block.size() / BLOCK_ROWS, chars / BLOCK_CHARS);
        if (fullness > 1 || (fullness > 0 && Wrapping.startsAnew(block.get(block.size() - 1), row))) {
            flush();
        }
        block.add(row);
        chars += row.text().length();
    }

    public void flush() {
        Gutters.remove(block);
        // Markdown's older way to quote is to indent every line.
        indented &= block.stream()
                .allMatch(row -> row.text().isBlank() || row.text().startsWith(MARGIN));
        if (indented) {
            block.replaceAll(row -> row.text().isBlank()
                    ? row
                    : new Row(row.number(), row.text().substring(MARGIN.length()), row.width(), row.entry(), false));
        }
        Wrapping wrapping = new Wrapping(block);
        int at = 0;
        while (at < block.size()) {
            at = join(at, wrapping);
        }
        block.clear();
        chars = 0;
    }

    /** Sends on the line that starts here, and returns where the next one starts. */
    private int join(int start, Wrapping wrapping) {
        Row head = block.get(start);
        int next = start + 1;
        if (!wrapping.mayGoOn(start)) {
            joined.accept(withoutPagerMark(head));
            return next;
        }
        StringBuilder text = new StringBuilder(head.text());
        boolean open = hasOddQuotes(head.text());
        while (wrapping.mayGoOn(next - 1) && text.length() < RawLines.MAX_LINE) {
            String mended = block.get(next).indent() > 1
                            && block.get(next).indent() == block.get(next - 1).indent()
                    ? null
                    : phrases.glue(text, block.get(next).text());
            String glue = mended != null ? mended : wrapping.glue(head, next - 1, open && closesSoon(next, wrapping));
            if (glue == null) {
                break;
            }
            String more = block.get(next++).text();
            text.append(glue).append(more);
            open ^= hasOddQuotes(more);
        }
        joined.accept(next == start + 1 ? head : Row.of(head.number(), text.toString()));
        return next;
    }

    private boolean closesSoon(int from, Wrapping wrapping) {
        for (int at = from; at < from + QUOTE_REACH && wrapping.mayGoOn(at - 1); at++) {
            if (hasOddQuotes(block.get(at).text())) {
                return true;
            }
        }
        return false;
    }

    static boolean hasOddQuotes(String text) {
        boolean odd = false;
        for (int at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) {
            odd ^= at == 0 || text.charAt(at - 1) != '\\';
        }
        return odd;
    }

    private static Row withoutPagerMark(Row row) {
        return row.entry() != null && Wrapping.isCutByPager(row.text())
                ? Row.of(row.number(), row.text().substring(0, row.text().length() - 1))
                : row;
    }
}
