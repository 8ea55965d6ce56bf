package io.kbdiag.engine.internal.words;

import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;

/** The words of one cause as a page holds them: {@code * -98, mvcc 121, space exceed 87}. */
public final class Weights {
    /** Stands for the score of an input with none of the words. */
    static final String BASE = "*";

    /** Weights are whole numbers, whose sum does not depend on their order. */
    static final double SCALE = 100;

    private static final String BETWEEN = ", ";

    private Weights() {}

    /** Throws an {@link IllegalArgumentException} that names the first entry which is not a word and its weight. */
    public static void check(String text) {
        read(text, (word, weight) -> {});
    }

    static void read(String text, ObjIntConsumer<String> entries) {
        if (!text.startsWith(BASE + " ")) {
            throw new IllegalArgumentException("the words of a cause begin with \"" + BASE + "\" and its base score");
        }
        int from = 0;
        while (from < text.length()) {
            int next = text.indexOf(BETWEEN, from);
            int end = next < 0 ? text.length() : next;
            int space = Math.max(from, text.lastIndexOf(' ', end - 1));
            try {
                entries.accept(text.substring(from, space), Integer.parseInt(text, Math.min(space + 1, end), end, 10));
            } catch (NumberFormatException e) {
                throw new IllegalArgumentException(
                        "\"" + text.substring(from, end) + "\" is not a word and its weight", e);
            }
            from = end + BETWEEN.length();
        }
    }

    /** The most telling words come first. */
    static String write(int base, Map<String, Integer> weights) {
        return BASE + " " + base
                + weights.entrySet().stream()
                        .sorted(Map.Entry.<String, Integer>comparingByValue()
                                .reversed()
                                .thenComparing(Map.Entry.comparingByKey()))
                        .map(word -> BETWEEN + word.getKey() + " " + word.getValue())
                        .collect(Collectors.joining());
    }
}
