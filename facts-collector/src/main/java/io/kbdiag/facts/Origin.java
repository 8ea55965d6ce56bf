package io.kbdiag.facts;

/**
 * The place in the input that a fact was read from.
 *
 * @param source the input's name; inside a bundle, the member's path
 * @param line counted from 1; 0 if the source has no lines
 * @param excerpt the text at that place
 */
public record Origin(String source, long line, String excerpt) {
    public static final Origin NONE = new Origin("", 0, "");

    /** Whether both are the same known place. The excerpt counts, because one line can hold several escaped ones. */
    public boolean isAt(Origin other) {
        return line == other.line && equals(other) && !equals(NONE);
    }
}
