package io.kbdiag.collect.internal.bulk;

import io.kbdiag.collect.internal.log.LogLine;
import io.kbdiag.collect.internal.scan.Meaning;
import io.kbdiag.collect.internal.scan.Messages;
import io.kbdiag.collect.internal.scan.SignatureIndex;
import io.kbdiag.collect.internal.text.Controls;
import io.kbdiag.collect.internal.text.RawLines;
import io.kbdiag.facts.Severity;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sorts lines into kinds. Two lines are of one kind if the same program on the same host logged them and they add to
 * the same facts. One line of each outline is really read; the rest are known by their outline and by the few digits
 * that could make a difference. Thread-safe without locks: an entry is immutable, and a lost one is only made again.
 */
final class LineKinds {
    /** For what has to be passed on, however often it comes. The kind of a log entry is above this, and a loose line's below. */
    static final long UNIQUE = 0;

    private static final int SLOTS = 1 << 16;
    private static final int WAYS = 4;

    /** What is known of an outline, or of an outline with certain digits. */
    private static final class Known {
        final long hash;
        final Digits telling;
        final long withDigits;
        final long kind;

        Known(long hash, Digits telling, long withDigits, long kind) {
            this.hash = hash;
            this.telling = telling;
            this.withDigits = withDigits;
            this.kind = kind;
        }
    }

    private final SignatureIndex signatures;
    private final @Nullable Known[] known = new Known[SLOTS + WAYS];

    LineKinds(SignatureIndex signatures) {
        this.signatures = signatures;
    }

    static boolean isEntry(long kind) {
        return kind > UNIQUE;
    }

    /** The kind of a passage with one more loose line. */
    static long joined(long passage, long line) {
        return passage == UNIQUE || line == UNIQUE ? UNIQUE : Outline.mix(Outline.mix(0, passage), line);
    }

    /** The kind of the line that the outline has just read. */
    long of(byte[] bytes, int start, int end, Outline line) {
        Known first = find(line.hash());
        if (first == null && line.readWithoutNames(bytes, start, end)) {
            first = find(line.hash());
        }
        long outline = line.hash();
        if (first == null) {
            return keep(read(bytes, start, end, outline)).kind;
        }
        long withDigits = first.telling.hash(outline, bytes, start);
        if (withDigits == first.withDigits) {
            return first.kind;
        }
        Known same = find(withDigits);
        return same != null
                ? same.kind
                : keep(new Known(withDigits, Digits.NONE, withDigits, read(bytes, start, end, outline).kind)).kind;
    }

    private @Nullable Known find(long hash) {
        int slot = (int) hash & (SLOTS - 1);
        for (int way = 0; way < WAYS; way++) {
            Known entry = known[slot + way];
            if (entry == null || entry.hash == hash) {
                return entry;
            }
        }
        return null;
    }

    private Known keep(Known entry) {
        int slot = (int) entry.hash & (SLOTS - 1);
        int way = 0;
        while (way < WAYS && known[slot + way] != null) {
            way++;
        }
        known[slot + (way < WAYS ? way : (int) (entry.hash >>> 40) % WAYS)] = entry;
        return entry;
    }

    private Known read(byte[] bytes, int start, int feed, long outline) {
        int end = feed > start && bytes[feed - 1] == '\r' ? feed - 1 : feed;
        String raw = new String(bytes, start, end - start, StandardCharsets.ISO_8859_1);
        if (raw.length() > RawLines.MAX_LINE || raw.indexOf('\r') >= 0) {
            return new Known(outline, Digits.NONE, outline, UNIQUE);
        }
        String text = Controls.strip(new String(bytes, start, end - start, StandardCharsets.UTF_8));
        LogLine parsed = LogLine.parse(text);
        LogLine entry = parsed != null ? parsed : new LogLine("", Severity.UNKNOWN, "", null, text);
        String message = Messages.plain(entry.message());
        List<String> parts = new ArrayList<>(List.of(entry.host(), entry.program()));
        Meaning meaning = Meaning.of(message, entry.severity(), signatures, parts::add);
        parts.addAll(meaning.endpoint());
        Digits telling = Digits.in(raw, parts);
        long kind = hash(
                hash(hash(message.isEmpty() ? 1 : 2, entry.host()), entry.program()),
                meaning.kind(message, entry.severity()));
        // A loose line may be more than a message, so it is like another only if their outlines are the same too.
        return new Known(
                outline,
                telling,
                telling.hash(outline, bytes, start),
                entry.time() == null ? Outline.mix(kind, outline) | Long.MIN_VALUE : Math.max(1, kind >>> 1));
    }

    private static long hash(long sum, String text) {
        long hash = Outline.mix(sum, text.length());
        for (int i = 0; i < text.length(); i++) {
            hash = Outline.mix(hash, text.charAt(i));
        }
        return hash;
    }
}
