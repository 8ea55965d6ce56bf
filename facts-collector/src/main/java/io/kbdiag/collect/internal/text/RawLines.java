package io.kbdiag.collect.internal.text;

import io.kbdiag.collect.InputException;
import io.kbdiag.collect.internal.bulk.ThinnedLog;
import io.kbdiag.collect.internal.log.LogLine;
import io.kbdiag.collect.internal.scan.LogScanner;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The lines of a stream, decoded and without control sequences, in memory that does not grow with it. */
public final class RawLines {
    /** In bytes. A longer line keeps its head and its tail, where the cause of an error chain stands. */
    public static final int MAX_LINE = 256 * 1024;

    private static final int HALF = MAX_LINE / 2;
    private static final int LENGTH_BYTES = 8;

    /** A stream is looked at for so many lines, again and again, until an eighth of them are log entries: then it is thinned. */
    private static final int TRIAL_LINES = 1024;

    private static final int TRIAL_STEP = 16;

    /** Small enough to be still in the processor's cache when it is sifted. */
    private static final int BLOCK_SIZE = 512 << 10;

    private final String name;
    private final LogScanner scanner;
    private final Consumer<String> warnings;
    private final Decoder decoder = new Decoder();
    private byte[] buffer = new byte[1 << 14];
    private InputStream in;
    private @Nullable ThinnedLog thinned;
    private long entries;
    private int start;
    private int end;
    private long number;
    private boolean cut;

    /** Refuses a stream that is not text. */
    public RawLines(String name, InputStream content, Consumer<String> warnings, LogScanner scanner)
            throws IOException, InputException {
        this.scanner = scanner;
        this.name = name;
        this.warnings = warnings;
        in = Decoder.withoutUtf16(content);
        String why = Binaries.whyNotText(Decoder.peek(in));
        if (why != null) {
            throw new InputException(name + ": " + why);
        }
    }

    /** The number of the line last read, from 1. */
    public long number() {
        return number;
    }

    /** Whether any line so far lost its middle. */
    public boolean anyCut() {
        return cut;
    }

    /** Null at the end. */
    public @Nullable String next() throws IOException {
        int length = 0;
        String head = null;
        while (true) {
            length = lineEnd(start + length) - start;
            if (length > MAX_LINE) {
                head = head == null ? decoder.decode(buffer, start, HALF) : head;
                start += length - HALF;
                length = HALF;
            }
            if (start + length < end || !fill()) {
                break;
            }
        }
        if (start == end) {
            return null;
        }
        number++;
        if (thinned != null) {
            number += thinned.skipped();
            if (thinned.repeats() > 1) {
                scanner.expect(number, thinned.repeats());
            }
        }
        int tail = head == null ? length : Math.min(length, HALF);
        String line = decoder.decode(buffer, start + length - tail, tail);
        start += length;
        skipEnding();
        String text = Controls.strip(head == null ? line : cut(head, line));
        if (thinned == null && number % TRIAL_STEP == 0) {
            considerThinning(text);
        }
        return text;
    }

    private void considerThinning(String text) {
        entries += LogLine.parse(text) == null ? 0 : TRIAL_STEP;
        if (number % TRIAL_LINES != 0) {
            return;
        }
        if (entries >= TRIAL_LINES / 8) {
            thinned = new ThinnedLog(Arrays.copyOfRange(buffer, start, end), in, scanner.signatures(), BLOCK_SIZE);
            in = thinned;
            end = start;
        }
        entries = 0;
    }

    private String cut(String head, String tail) {
        if (!cut) {
            warnings.accept(name + ":" + number + ": a line is longer than " + MAX_LINE / 1024
                    + " KiB; only the start and the end of such lines were read");
        }
        cut = true;
        return head + " … " + tail;
    }

    private int lineEnd(int from) {
        int at = from;
        while (at < end && buffer[at] != '\n' && buffer[at] != '\r') {
            at++;
        }
        return at;
    }

    /** LF, CR, CRLF, and the CR CR LF of a file that was converted twice. */
    private void skipEnding() throws IOException {
        // Reading on past a line feed would confuse a thinned log's account of this line with the next one's.
        if (!has(1) || buffer[start++] == '\n' || !has(1)) {
            return;
        }
        if (buffer[start] == '\n') {
            start++;
        } else if (buffer[start] == '\r' && has(2) && buffer[start + 1] == '\n') {
            start += 2;
        }
    }

    /** The value of a binary field of a journal export; null if what follows is no length. */
    @Nullable
    String binaryField() throws IOException {
        if (!has(LENGTH_BYTES)) {
            return null;
        }
        long length = 0;
        for (int i = LENGTH_BYTES - 1; i >= 0; i--) {
            length = (length << Byte.SIZE) | (buffer[start + i] & 0xff);
        }
        if (length < 0 || length > Integer.MAX_VALUE) {
            return null;
        }
        start += LENGTH_BYTES;
        int kept = (int) Math.min(length, MAX_LINE);
        kept = has(kept) ? kept : end - start;
        String value = decoder.decode(buffer, start, kept);
        number++;
        for (long left = length + 1; left > 0 && has(1); left--) {
            number += buffer[start++] == '\n' && left > 1 ? 1 : 0;
        }
        return Controls.strip(value);
    }

    private boolean has(int count) throws IOException {
        while (end - start < count) {
            if (!fill()) {
                return false;
            }
        }
        return true;
    }

    private boolean fill() throws IOException {
        if (end == buffer.length) {
            byte[] target = end - start > buffer.length / 2 ? new byte[buffer.length * 2] : buffer;
            System.arraycopy(buffer, start, target, 0, end - start);
            buffer = target;
            end -= start;
            start = 0;
        }
        int count = in.read(buffer, end, buffer.length - end);
        end += Math.max(count, 0);
        return count > 0;
    }
}
