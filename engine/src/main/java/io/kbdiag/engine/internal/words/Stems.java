package io.kbdiag.engine.internal.words;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Cuts a message into its words, without their endings, and its port numbers. */
final class Stems {
    private static final List<String> ENDINGS = List.of("ing", "ion", "ed", "es", "s", "e");
    private static final int SHORTEST_WITH_ENDING = 5;
    private static final int MAX_DIGITS = 3;
    private static final int MAX_PORT_DIGITS = 5;

    private static final Set<String> SMALL = Set.copyOf(
            in(
                    "an and are as at be been but by can could did do does for from has"
                            + " have if in into is it its no not of on or out so that the there this to up was when while will with"));

    private Stems() {}

    /** The stems, and each two that follow each other. A small word counts only beside a telling one. */
    static Set<String> withPairs(String text) {
        List<String> stems = in(text);
        Set<String> words = new HashSet<>();
        boolean lastTells = false;
        for (int at = 0; at < stems.size(); at++) {
            boolean tells = !SMALL.contains(stems.get(at));
            if (tells) {
                words.add(stems.get(at));
            }
            if (at > 0 && (tells || lastTells)) {
                words.add(stems.get(at - 1) + " " + stems.get(at));
            }
            lastTells = tells;
        }
        return words;
    }

    static List<String> in(String text) {
        List<String> stems = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            int end = endOfWord(text, at);
            if (end == at) {
                // An escape, such as those of a pattern, is no part of the next word.
                at += text.charAt(at) == '\\' ? 2 : 1;
                continue;
            }
            if (isPort(text, at, end) || isWord(text, at, end)) {
                stems.add(stem(text.substring(at, end).toLowerCase(Locale.ROOT)));
            }
            at = end;
        }
        return stems;
    }

    /** A capital after a small letter starts the next word. */
    private static int endOfWord(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) < 0x80 && Character.isLetterOrDigit(text.charAt(end))) {
            if (end > start && Character.isUpperCase(text.charAt(end)) && Character.isLowerCase(text.charAt(end - 1))) {
                break;
            }
            end++;
        }
        return end;
    }

    /** Not an id, and not the name of a source file. */
    private static boolean isWord(String text, int start, int end) {
        return end - start > 1
                && Character.isLetter(text.charAt(start))
                && digits(text, start, end) <= MAX_DIGITS
                && !text.startsWith(".go:", end);
    }

    private static boolean isPort(String text, int start, int end) {
        int length = end - start;
        return length > 2
                && length <= MAX_PORT_DIGITS
                && digits(text, start, end) == length
                && text.startsWith(":", start - 1)
                && !text.startsWith(".go:", start - ".go:".length());
    }

    private static int digits(String text, int start, int end) {
        int digits = 0;
        for (int at = start; at < end; at++) {
            digits += Character.isDigit(text.charAt(at)) ? 1 : 0;
        }
        return digits;
    }

    private static String stem(String word) {
        if (word.length() >= SHORTEST_WITH_ENDING) {
            for (String ending : ENDINGS) {
                if (word.endsWith(ending)) {
                    return word.substring(0, word.length() - ending.length());
                }
            }
        }
        return word;
    }
}
