package io.kbdiag.collect.internal.bulk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A buffer of whole lines, and which of them matter. One thread sifts it; then it is filled again. */
final class Block {
    /** A line to pass on, by its number within the block. */
    static final class Kept {
        final long kind;
        final int number;
        final int start;
        final int end;

        /** How many lines of this kind the block has, up to the last. */
        int count;

        int lastNumber;
        int lastStart;
        int lastEnd;

        Kept(long kind, int number, int start, int end) {
            this.kind = kind;
            this.number = number;
            this.start = start;
            this.end = end;
        }
    }

    private static final int SLOTS = 1 << 12;

    final byte[] bytes;
    final List<Kept> kept = new ArrayList<>();
    int length;
    int lines;

    /** Whether a whole line stands after the length. */
    private boolean followed;

    private final @Nullable Kept[] byKind = new Kept[SLOTS];
    private final Outline outline = new Outline();

    Block(int size) {
        bytes = new byte[size + Outline.SLACK];
    }

    /** Takes in the whole lines among so many bytes. With more to come, the last is only looked at as a neighbour. */
    void cut(int filled, boolean more) {
        int whole = startOfLine(filled);
        int last = whole == 0 ? 0 : startOfLine(whole - 1);
        followed = more && last > 0;
        length = followed ? last : whole;
    }

    private int startOfLine(int within) {
        int start = within;
        while (start > 0 && bytes[start - 1] != '\n') {
            start--;
        }
        return start;
    }

    /** For the next block to sift. */
    byte[] lastLine() {
        return Arrays.copyOfRange(bytes, startOfLine(length - 1), length + Outline.SLACK);
    }

    /**
     * The lines on both sides of one that is no log entry stay, since it may be their wrapped end or their command. So
     * does a line whose neighbour is not known.
     *
     * @param lineBefore null if it is not known
     */
    Block sift(LineKinds kinds, byte @Nullable [] lineBefore) {
        kept.clear();
        Arrays.fill(byKind, null);
        lines = 0;
        long before =
                lineBefore == null ? LineKinds.NO_ENTRY : kinds.of(lineBefore, 0, outline.read(lineBefore, 0), outline);
        int start = 0;
        int end = outline.read(bytes, 0) + 1;
        long kind = kinds.of(bytes, 0, end - 1, outline);
        while (start < length) {
            boolean known = end < length || followed;
            int feed = known ? outline.read(bytes, end) : end;
            long after = known ? kinds.of(bytes, end, feed, outline) : LineKinds.NO_ENTRY;
            add(before == LineKinds.NO_ENTRY || after == LineKinds.NO_ENTRY ? LineKinds.NO_ENTRY : kind, start, end);
            before = kind;
            kind = after;
            start = end;
            end = feed + 1;
        }
        return this;
    }

    private void add(long kind, int start, int end) {
        int slot = (int) kind & (SLOTS - 1);
        Kept first = kind == LineKinds.NO_ENTRY ? null : byKind[slot];
        if (first != null && first.kind != kind) {
            slot ^= 1;
            first = byKind[slot];
        }
        if (first == null || first.kind != kind) {
            // A kind that loses its slot just gets a second entry.
            first = new Kept(kind, lines, start, end);
            byKind[slot] = first;
            kept.add(first);
        }
        first.count++;
        first.lastNumber = lines;
        first.lastStart = start;
        first.lastEnd = end;
        lines++;
    }
}
