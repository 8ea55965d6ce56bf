package io.kbdiag.collect.internal.text;

import io.kbdiag.collect.internal.log.LogLine;
import io.kbdiag.collect.internal.regex.Regex;
import io.kbdiag.facts.Severity;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether, and at what width, a block of lines was wrapped. */
final class Wrapping {
    private static final int MIN_WIDTH = 40;
    private static final int MAX_WIDTH = 320;
    private static final Set<Integer> USUAL_WIDTHS = Set.of(60, 72, 76, 78, 79, 80, 100, 120, 132, 160);
    private static final int LONG_WORD = 12;
    private static final Regex KEY = Regex.of(
            "^(?:[A-Z][\\w./()-]*(?: [\\w./()-]+){0,3}:(?:\\s|$)|[A-Z_]{2,}=|[\\w./-]+:(?: \\S+)?\\s*$|[\\w.]+ = )");

    private final List<Row> rows;
    private final BitSet mayGoOn = new BitSet();
    private final Map<Integer, Set<String>> logEndings = new HashMap<>();
    private int width;
    private boolean inMidWord;
    private boolean atSpaces;

    Wrapping(List<Row> rows) {
        this.rows = rows;
        for (int i = 0; i + 1 < rows.size(); i++) {
            Row row = rows.get(i);
            boolean cut = isCutByPager(row.text())
                    || row.text().endsWith("...")
                    || row.text().endsWith(" \\");
            mayGoOn.set(
                    i,
                    !startsAnew(row, rows.get(i + 1))
                            && !row.text().isBlank()
                            && (!cut || isOpenEscape(row, rows.get(i + 1))));
        }
        if (!mayGoOn.isEmpty()) {
            measure();
        }
    }

    private static boolean isOpenEscape(Row row, Row next) {
        return row.text().endsWith("\\") && next.text().startsWith("\"");
    }

    private void measure() {
        for (Row row : rows) {
            // A word longer than the line is often left whole, and Chinese takes two columns a character.
            if (row.width() > width && row.text().strip().contains(" ") && !Prose.hasChinese(row.text())) {
                width = row.width();
            }
        }
        int full = 0;
        int ragged = 0;
        for (int i = mayGoOn.nextSetBit(0); i >= 0; i = mayGoOn.nextSetBit(i + 1)) {
            Row row = rows.get(i);
            if (isLog(row) && row.width() >= MIN_WIDTH) {
                logEndings
                        .computeIfAbsent(row.width(), unused -> new HashSet<>())
                        .add(row.text().substring(Math.max(0, row.text().length() - LONG_WORD)));
            }
            if (isFull(i) && looksBroken(row, rows.get(i + 1))) {
                full += row.width() >= width - 1 ? 1 : 0;
                ragged += row.width() >= width - 1 ? 0 : 1;
            }
        }
        judge(full, ragged);
    }

    private void judge(int full, int ragged) {
        if (width < MIN_WIDTH || width > MAX_WIDTH || full + ragged == 0) {
            return;
        }
        boolean usual = USUAL_WIDTHS.contains(width);
        inMidWord = usual ? full > ragged : full > 2 * ragged + 1;
        atSpaces = !inMidWord
                && (full + ragged > 1
                        || USUAL_WIDTHS.stream().anyMatch(known -> known >= width && known - LONG_WORD < width));
    }

    /** False if the next line is surely one of its own. */
    boolean mayGoOn(int at) {
        return mayGoOn.get(at);
    }

    /** What goes between a row and the next; null if they are two lines. */
    @Nullable
    String glue(Row head, int at, boolean inQuotes) {
        Row row = rows.get(at);
        Row next = rows.get(at + 1);
        boolean log = isLog(head);
        boolean separate = !inQuotes && (areAlike(row, next) || (!log && startsWithKey(next)));
        if (inMidWord
                && row.width() >= width - 1
                && !separate
                && (row.width() == width || inQuotes || log || looksBroken(row, next))) {
            return row.width() < width ? " " : Words.between(row.text(), next.text(), true);
        }
        if (atSpaces && isFull(at) && !separate && goesOn(head, row, next, inQuotes)) {
            return afterSpace(row, next);
        }
        if (isBrokenByItsWriter(head, row, next)) {
            return " ";
        }
        return log ? inLog(head, row, next, inQuotes) : null;
    }

    private static boolean isBrokenByItsWriter(Row head, Row row, Row next) {
        return splitsAge(row, next) || isFolded(head, next);
    }

    /** YAML, as kubectl prints a status, folds a long message onto deeper lines. */
    private static boolean isFolded(Row head, Row next) {
        return next.indent() > head.indent()
                && head.text().startsWith("message: ", head.indent())
                && !next.text().stripLeading().startsWith("reason: ");
    }

    /** The end of systemctl's "Active:" line. */
    private static boolean splitsAge(Row row, Row next) {
        return next.text().endsWith("ago")
                && row.text().contains(" since ")
                && !row.text().endsWith("ago");
    }

    private String afterSpace(Row row, Row next) {
        String text = row.text();
        boolean longWord = row.width() == width
                && text.length() - text.lastIndexOf(' ') + firstWord(next).length() > width;
        boolean hyphen = text.endsWith("-") && text.length() > 1 && Character.isLetter(text.charAt(text.length() - 2));
        return longWord || hyphen || text.endsWith(" ") ? "" : " ";
    }

    /** A log line that was wrapped although the text around it was not. */
    private @Nullable String inLog(Row head, Row row, Row next, boolean inQuotes) {
        boolean atEdge = row.width() == head.width()
                && next.width() <= row.width()
                && (USUAL_WIDTHS.contains(row.width())
                        || next.width() == row.width()
                        || logEndings.getOrDefault(row.width(), Set.of()).size() > 1);
        boolean afterSpace = next.indent() == 1
                && next.text().charAt(0) == ' '
                && Character.isLowerCase(next.text().charAt(1));
        if (inQuotes
                || isBareHeader(row)
                || afterSpace
                || (atEdge && !inMidWord && !atSpaces && goesOn(head, row, next, false))) {
            return Words.between(row.text(), next.text(), atEdge);
        }
        return null;
    }

    private static boolean goesOn(Row head, Row row, Row next, boolean inQuotes) {
        if (inQuotes) {
            return true;
        }
        if (Prompts.typed(head.text()) != null || Commands.isPlain(head.text())) {
            return next.text().startsWith("--")
                    || (next.text().contains(" --") && !Prose.isMessage(next.text()) && !Commands.isPlain(next.text()))
                    || next.text().startsWith("|")
                    || row.text().stripTrailing().endsWith("|");
        }
        if (isLog(head)) {
            return next.indent() < 2
                    && !Commands.isPlain(next.text())
                    && !Prose.isSaid(next.text())
                    && (looksBroken(row, next)
                            || !startsWithKey(next)
                            || row.text().contains(": "));
        }
        return looksBroken(row, next) || row.text().stripTrailing().endsWith(":");
    }

    /** Whether the next row reads as the rest of this one. */
    private static boolean looksBroken(Row row, Row next) {
        if (next.indent() > 1 || areAlike(row, next) || Commands.isPlain(next.text())) {
            return false;
        }
        boolean sentence = next.text().length() > 1
                && Character.isUpperCase(next.text().charAt(0))
                && Character.isLowerCase(next.text().charAt(1));
        if (row.entry() != null) {
            boolean unfinished = Unwrapper.hasOddQuotes(row.text())
                    || row.text().stripTrailing().endsWith(":")
                    || USUAL_WIDTHS.contains(row.width());
            return !Prose.isSaid(next.text()) && (unfinished || !sentence);
        }
        return !sentence
                && !startsWithKey(next)
                && Prompts.typed(row.text()) == null
                && !Commands.isPlain(row.text())
                && !Prose.hasChinese(next.text());
    }

    private boolean isFull(int at) {
        return rows.get(at).width() + 2 + firstWord(rows.get(at + 1)).length() > width
                && rows.get(at).width() > LONG_WORD;
    }

    private static boolean startsWithKey(Row row) {
        String text = row.text().stripLeading();
        return (text.contains(":") || text.contains("="))
                && KEY.in(text.substring(0, Math.min(text.length(), 80))).find();
    }

    /** Rows of one table or list. */
    private static boolean areAlike(Row row, Row next) {
        String one = row.text();
        String other = next.text();
        int columns = 0;
        for (int at = one.indexOf("  ");
                at >= 0 && at + 2 < Math.min(one.length(), other.length());
                at = one.indexOf("  ", at + 1)) {
            columns += one.charAt(at + 2) != ' ' && other.charAt(at + 1) == ' ' && other.charAt(at + 2) != ' ' ? 1 : 0;
        }
        boolean listed = Stream.of(" on /", "/1 ", " rw,", "% /", " dev ")
                .anyMatch(mark -> one.contains(mark) && other.contains(mark));
        boolean sameStart = firstWord(row).equals(firstWord(next)) && !other.startsWith(":") && !other.startsWith(",");
        return columns > 1 || listed || sameStart;
    }

    private static String firstWord(Row row) {
        String text = row.text().stripLeading();
        return text.indexOf(' ') < 0 ? text : text.substring(0, text.indexOf(' '));
    }

    private static boolean isLog(Row row) {
        return row.entry() != null || Ansible.startsResult(row.text());
    }

    private static boolean isBareHeader(Row row) {
        LogLine entry = row.entry();
        // An event's message stands in a far column.
        return entry != null
                && (entry.message().isEmpty()
                        || (entry.time() == null
                                && entry.program().equals("kubelet")
                                && entry.message().endsWith(":")
                                && row.text().contains("  ")))
                && row.width() >= MIN_WIDTH
                && !row.text().stripTrailing().endsWith("]:");
    }

    static boolean startsAnew(Row row, Row next) {
        LogLine entry = next.entry();
        if (entry != null) {
            boolean rest = entry.time() == null && entry.program().isEmpty() && entry.severity() == Severity.UNKNOWN;
            boolean afterHeader = entry.host().isEmpty()
                    && row.entry() != null
                    && row.entry().message().isEmpty()
                    && !firstWord(row).equals(firstWord(next));
            return !(afterHeader
                    || (rest && row.entry() != null && row.entry().message().length() < LONG_WORD));
        }
        String text = next.text();
        return text.isBlank()
                || text.startsWith("░░")
                || text.startsWith("-- ")
                || text.startsWith("●")
                || text.startsWith("# ")
                || isPhase(text)
                || Ansible.startsResult(text)
                || Prompts.typed(text) != null
                || isOwnLine(row, text);
    }

    /** A caption, a heading (also of TOML), a line that opens with a pictogram, or Chinese words under a line that has none. */
    private static boolean isOwnLine(Row row, String next) {
        if (Prose.hasChinese(next)) {
            return !Prose.hasChinese(row.text()) && Prose.is(next, false);
        }
        return next.charAt(0) >= '←'
                || isTableHeading(next)
                || next.stripLeading().startsWith("[plugins.")
                || (Character.isUpperCase(next.charAt(0)) && next.endsWith(":") && Prose.isCaption(next));
    }

    private static boolean isTableHeading(String text) {
        return Character.isUpperCase(text.charAt(0))
                && text.strip().contains("  ")
                && (text.startsWith("Filesystem  ")
                        || text.chars().allMatch(c -> c == ' ' || c == '-' || Character.isUpperCase(c)));
    }

    /** [preflight] */
    private static boolean isPhase(String text) {
        int close = text.startsWith("[") ? text.indexOf("] ") : -1;
        return close > 3
                && text.substring(1, close).chars().allMatch(c -> Character.isLowerCase(c) || c == '-' || c == '/');
    }

    /** less marks with {@code >} that the line goes on beyond the screen. */
    static boolean isCutByPager(String text) {
        return text.endsWith(">") && text.length() >= MIN_WIDTH && text.indexOf('<', text.length() - MIN_WIDTH) < 0;
    }
}
