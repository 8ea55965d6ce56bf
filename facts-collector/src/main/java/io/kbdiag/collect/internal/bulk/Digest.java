package io.kbdiag.collect.internal.bulk;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first and last passage of each kind in a stretch of a log, and how many lay between. */
final class Digest {
    private static final int MAX_BYTES = 4 << 20;

    /**
     * A line that is passed on, with any loose lines under it.
     *
     * @param number counted from the start of the thinned part, from 0
     * @param repeats how many of its kind it stands for
     */
    record Passage(long number, long repeats, ByteBuffer bytes) {}

    private final List<Passage> firsts = new ArrayList<>();
    private final Map<Long, @Nullable Passage> lasts = new HashMap<>();
    private long lines;
    private int bytes;

    void add(Block block) {
        for (Block.Kept kept : block.kept) {
            boolean first = kept.kind == LineKinds.UNIQUE || !lasts.containsKey(kept.kind);
            if (first) {
                firsts.add(passage(block, kept.number, 1, kept.start, kept.end));
                lasts.put(kept.kind, null);
                bytes += kept.end - kept.start;
            }
            int later = first ? kept.count - 1 : kept.count;
            if (later > 0) {
                repeat(kept.kind, passage(block, kept.lastNumber, later, kept.lastStart, kept.lastEnd));
            }
        }
        lines += block.lines;
    }

    private Passage passage(Block block, int number, long repeats, int start, int end) {
        return new Passage(lines + number, repeats, ByteBuffer.wrap(Arrays.copyOfRange(block.bytes, start, end)));
    }

    private void repeat(long kind, Passage passage) {
        Passage last = lasts.get(kind);
        bytes += last == null ? passage.bytes().remaining() : 0;
        lasts.put(
                kind,
                last == null
                        ? passage
                        : new Passage(passage.number(), passage.repeats() + last.repeats(), passage.bytes()));
    }

    boolean isFull() {
        return bytes > MAX_BYTES;
    }

    /** The passages in the order of the log. A new stretch begins. */
    List<Passage> take() {
        List<Passage> all = Stream.concat(
                        firsts.stream(), lasts.values().stream().filter(Objects::nonNull))
                .sorted(Comparator.comparingLong(Passage::number))
                .toList();
        firsts.clear();
        lasts.clear();
        bytes = 0;
        return all;
    }
}
