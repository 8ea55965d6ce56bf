package io.kbdiag.collect.internal.bulk;

import io.kbdiag.collect.internal.scan.SignatureIndex;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * The rest of a long log without its repetitions: the first and the last {@linkplain Block passage} of each kind. Each
 * read ends with a line, and {@link #skipped} and {@link #repeats} then tell what that line stands for.
 */
public final class ThinnedLog extends InputStream {
    private static final int THREADS = Math.min(8, Runtime.getRuntime().availableProcessors());

    /** Java reads a file through a buffer of its own, and one of this size stays in the processor's cache. */
    private static final int READ_SIZE = 128 << 10;

    /** So much may have been pasted from a terminal, and keeps every line that is no log entry. */
    private static final int PASTE_SIZE = 1 << 20;

    private static final Executor SIFTERS = Executors.newFixedThreadPool(THREADS, work -> {
        Thread thread = new Thread(work, "kbdiag-sifter");
        thread.setDaemon(true);
        return thread;
    });

    private final InputStream in;
    private final LineKinds kinds;
    private final int blockSize;
    private final Deque<CompletableFuture<Block>> sifting = new ArrayDeque<>();
    private final Deque<Block> spare = new ArrayDeque<>();
    private final Digest digest = new Digest();
    private final Deque<Digest.Passage> ready = new ArrayDeque<>();

    /** What has been read and is in no block yet. It starts a line. */
    private byte[] begun;

    /** How much of {@link #PASTE_SIZE} is still to come. */
    private int pasteLeft = PASTE_SIZE;

    private boolean ended;
    private @Nullable IOException damage;
    private ByteBuffer line = ByteBuffer.allocate(0);

    /** What is left of the passage after that line. */
    private ByteBuffer passage = ByteBuffer.allocate(0);

    /** Of the line after it, from 0. */
    private long number;

    private long skipped;
    private long repeats = 1;

    /** The bytes that were begun come first, and start a line. */
    public ThinnedLog(byte[] begun, InputStream in, SignatureIndex signatures, int blockSize) {
        this.begun = begun.clone();
        this.in = in;
        this.blockSize = Math.max(blockSize, begun.length + 1);
        kinds = new LineKinds(signatures);
    }

    /** How many lines were left out since this was last asked. */
    public long skipped() {
        long count = skipped;
        skipped = 0;
        return count;
    }

    /** How many lines the one last read stands for. */
    public long repeats() {
        return repeats;
    }

    @Override
    public int read() throws IOException {
        return advance() ? line.get() & 0xff : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (!advance()) {
            return -1;
        }
        int count = Math.min(length, line.remaining());
        line.get(into, offset, count);
        return count;
    }

    private boolean advance() throws IOException {
        if (line.hasRemaining()) {
            return true;
        }
        if (!passage.hasRemaining()) {
            if (ready.isEmpty()) {
                digestMore();
            }
            Digest.Passage next = ready.poll();
            if (next == null) {
                return passUnended();
            }
            skipped += next.number() - number;
            number = next.number();
            repeats = next.repeats();
            passage = next.bytes();
        }
        int start = passage.position();
        int feed = start;
        while (passage.get(feed) != '\n') {
            feed++;
        }
        line = passage.slice(start, feed + 1 - start);
        passage.position(feed + 1);
        number++;
        return true;
    }

    /** The last line of the log if it has no line feed, or a piece of a line that is longer than a block. */
    private boolean passUnended() throws IOException {
        line = ByteBuffer.wrap(begun);
        begun = new byte[0];
        repeats = 1;
        if (!line.hasRemaining() && damage != null) {
            throw damage;
        }
        return line.hasRemaining();
    }

    private void digestMore() {
        while (!digest.isFull()) {
            while (sifting.size() <= THREADS && !ended && begun.length < blockSize) {
                readBlock();
            }
            CompletableFuture<Block> oldest = sifting.poll();
            if (oldest == null) {
                break;
            }
            Block block = oldest.join();
            digest.add(block);
            spare.add(block);
        }
        ready.addAll(digest.take());
    }

    private void readBlock() {
        Block block = spare.isEmpty() ? new Block(blockSize) : spare.remove();
        System.arraycopy(begun, 0, block.bytes, 0, begun.length);
        int filled = fill(block.bytes, begun.length);
        block.cut(filled, !ended);
        begun = Arrays.copyOfRange(block.bytes, block.length, filled);
        if (block.length > 0) {
            boolean pasted = pasteLeft > 0;
            pasteLeft = Math.max(0, pasteLeft - block.length);
            sifting.add(CompletableFuture.supplyAsync(() -> block.sift(kinds, pasted), SIFTERS));
        } else {
            // The next block starts in the middle of a line, which must not be taken for an entry.
            pasteLeft = Math.max(pasteLeft, 1);
        }
    }

    /** Damage is reported only once all that came before it has been passed on. */
    private int fill(byte[] bytes, int from) {
        int filled = from;
        try {
            while (filled < blockSize && !ended) {
                int count = in.read(bytes, filled, Math.min(READ_SIZE, blockSize - filled));
                ended = count < 0;
                filled += Math.max(count, 0);
            }
        } catch (IOException e) {
            damage = e;
            ended = true;
        }
        return filled;
    }
}
