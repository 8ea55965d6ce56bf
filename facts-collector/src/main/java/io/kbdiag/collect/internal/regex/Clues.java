package io.kbdiag.collect.internal.regex;

/** Words of which a text must hold one to be worth a pattern. */
public final class Clues {
    private final String[] words;
    private final int[] marks;

    /** The words are in lower case, with bars between them. Every text holds the empty word. */
    public Clues(String barred) {
        words = barred.split("\\|", -1);
        marks = new int[words.length];
        for (int i = 0; i < words.length; i++) {
            marks[i] = Sketch.markOf(words[i]);
        }
    }

    public boolean anyIn(Sketch text) {
        for (int i = 0; i < marks.length; i++) {
            if (text.has(marks[i]) && text.lower().contains(words[i])) {
                return true;
            }
        }
        return false;
    }
}
