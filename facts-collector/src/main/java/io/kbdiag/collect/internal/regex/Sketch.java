package io.kbdiag.collect.internal.regex;

import java.util.Locale;

/** A text that is asked for many words, nearly all of which it lacks. It keeps a bit for each pair of neighbouring characters. */
public final class Sketch {
    private static final int BITS = 1024;

    private final String lower;
    private final long[] pairs = new long[BITS / Long.SIZE];

    public Sketch(String text) {
        lower = text.toLowerCase(Locale.ROOT);
        // The mark of a word that is too short to have a pair.
        pairs[0] = 1;
        char before = 0;
        for (int at = 0; at < lower.length(); at++) {
            char c = lower.charAt(at);
            int pair = pair(before, c);
            pairs[pair >>> 6] |= 1L << pair;
            before = c;
        }
    }

    private static int pair(char first, char second) {
        return (first * 37 + second) & (BITS - 1);
    }

    /** Its first and last pair, in the halves of a number. */
    static int markOf(String word) {
        int end = word.length();
        return end < 2
                ? 0
                : pair(word.charAt(0), word.charAt(1)) << Short.SIZE | pair(word.charAt(end - 2), word.charAt(end - 1));
    }

    boolean has(int mark) {
        int first = mark >>> Short.SIZE;
        int last = mark & 0xffff;
        return (pairs[first >>> 6] >>> first & pairs[last >>> 6] >>> last & 1) != 0;
    }

    String lower() {
        return lower;
    }

    /** The word is in lower case. */
    public boolean holds(String word) {
        return has(markOf(word)) && lower.contains(word);
    }
}
