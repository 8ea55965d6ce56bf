package io.kbdiag.collect.internal.scan;

import io.kbdiag.collect.internal.regex.Regex;
import io.kbdiag.collect.internal.regex.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** A wording with every choice among digits taken out. It tells which digits of a message make a difference. */
final class AnyDigits {
    private final Wording blind;
    private final boolean captures;

    /**
     * The stretches of the pattern that choose among digits, such as {@code permissive=0}. A process id in a gap between
     * them makes no difference, and would otherwise make each line of a flood a kind of its own.
     */
    private final List<Wording> choosing = new ArrayList<>();

    AnyDigits(Wording wording, String source) {
        StringBuilder whole = new StringBuilder();
        int stretch = 0;
        boolean chooses = false;
        int at = 0;
        while (at < source.length()) {
            int end = endOfAtom(source, at);
            String atom = source.substring(at, end);
            boolean choice = isChoice(atom);
            boolean apart = !choice && !isFixed(atom);
            if (apart && chooses) {
                addStretch(whole.substring(stretch));
            }
            at = Wording.endOfRepeat(source, end);
            whole.append(choice ? "(?:" + atom + "|\\d)" : atom).append(source, end, at);
            stretch = apart ? whole.length() : stretch;
            chooses = choice || (chooses && !apart);
        }
        if (chooses) {
            addStretch(whole.substring(stretch));
        }
        blind = choosing.isEmpty() ? wording : new Wording(whole.toString());
        captures = source.contains("(?P<");
    }

    /** The opening of a group counts as one atom. */
    private static int endOfAtom(String source, int at) {
        if (source.startsWith("(?P<", at)) {
            return source.indexOf('>', at) + 1;
        }
        if (!source.startsWith("(?", at)) {
            return Regex.endOfAtom(source, at);
        }
        int end = at + 2;
        while (end < source.length() && ":)".indexOf(source.charAt(end - 1)) < 0) {
            end++;
        }
        return end;
    }

    private static boolean isChoice(String atom) {
        return atom.charAt(0) != '('
                && atom.charAt(0) != '\\'
                && atom.replace("0-9", "").chars().anyMatch(Character::isDigit);
    }

    /** A character that stands for itself, or the edge of a word. */
    private static boolean isFixed(String atom) {
        return atom.charAt(0) == '\\'
                ? atom.equals("\\b") || !Character.isLetterOrDigit(atom.charAt(1))
                : "()|[.^$".indexOf(atom.charAt(0)) < 0;
    }

    /** With whole numbers at its ends, which is how {@code Digits} finds it again in the raw line. */
    private void addStretch(String pattern) {
        choosing.add(new Wording("\\d*" + pattern + "\\d*"));
    }

    boolean finds(String message, Consumer<String> telling) {
        if (choosing.isEmpty() && !captures) {
            return true;
        }
        Search match = blind.pattern().in(message);
        boolean found = false;
        while ((!choosing.isEmpty() || !found) && match.find()) {
            found = true;
            for (Wording stretch : choosing) {
                for (Search part = stretch.pattern().in(match.group()); part.find(); ) {
                    telling.accept(part.group());
                }
            }
            blind.pattern().namedGroups().values().stream()
                    .map(match::group)
                    .filter(Objects::nonNull)
                    .forEach(telling);
        }
        return found;
    }
}
