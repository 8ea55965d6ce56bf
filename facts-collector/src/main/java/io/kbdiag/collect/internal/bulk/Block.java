package io.kbdiag.collect.internal.bulk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A buffer of whole lines, and which of them matter. A passage is a log entry with the loose lines under it, such as a
 * stack trace or the explanation of journalctl -x. One thread sifts the buffer; then it is filled again.
 */
final class Block {
    /** The first and last passage of a kind, by the numbers of their first lines within the block. */
    static final class Kept {
        final long kind;
        final int number;
        final int start;
        final int end;

        /** How many passages of this kind the block has, up to the last. */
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

    /** Takes in the whole lines among so many bytes. With more to come, the last only shows whether a passage goes on. */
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

    /**
     * A passage that begins or ends in another block always stays.
     *
     * @param pasted whether a loose line may be a wrapped end or a command, and so stays with the entries on both sides
     */
    Block sift(LineKinds kinds, boolean pasted) {
        kept.clear();
        Arrays.fill(byKind, null);
        lines = 0;
        int start = 0;
        int height = 0;
        long passage = LineKinds.UNIQUE;
        boolean afterLoose = true;
        int at = 0;
        while (at < length || (at == length && followed)) {
            int feed = outline.read(bytes, at);
            long kind = kinds.of(bytes, at, feed, outline);
            if (LineKinds.isEntry(kind)) {
                add(passage, start, at, height);
                passage = pasted && afterLoose ? LineKinds.UNIQUE : kind;
                start = at;
                height = 0;
            } else {
                passage = pasted ? LineKinds.UNIQUE : LineKinds.joined(passage, kind);
            }
            afterLoose = !LineKinds.isEntry(kind);
            height += at < length ? 1 : 0;
            at = feed + 1;
        }
        add(LineKinds.UNIQUE, start, length, height);
        return this;
    }

    private void add(long kind, int start, int end, int height) {
        if (height == 0) {
            return;
        }
        int slot = (int) kind & (SLOTS - 1);
        Kept first = kind == LineKinds.UNIQUE ? null : byKind[slot];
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
        lines += height;
    }
}
