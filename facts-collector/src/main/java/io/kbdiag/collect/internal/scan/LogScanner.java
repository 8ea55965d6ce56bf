package io.kbdiag.collect.internal.scan;

import io.kbdiag.collect.Signature;
import io.kbdiag.collect.internal.log.LogRecord;
import io.kbdiag.facts.Fact;
import io.kbdiag.facts.LogSignature;
import io.kbdiag.facts.LogSpan;
import io.kbdiag.facts.Origin;
import io.kbdiag.facts.Provenance;
import io.kbdiag.facts.SystemError;
import io.kbdiag.facts.UnmatchedLine;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Turns the log records of one incident into facts, in memory that does not grow with the log. */
public final class LogScanner {
    private static final int CAPTURES_PER_SIGNATURE = 8;
    private static final int CHAINS_PER_ERRNO = 12;
    private static final int UNMATCHED_PER_SEVERITY = 25;
    private static final int MAX_GROUPS = 20_000;
    private static final int MAX_PROGRAMS = 200;

    private final SignatureIndex signatures;
    private final Map<List<Object>, Sample> samples = new LinkedHashMap<>();
    private final Map<List<String>, LogSpan> spans = new LinkedHashMap<>();
    private final SortedMap<Long, Long> repeats = new TreeMap<>();
    private final OtherLines others = new OtherLines();
    private int section;

    /** How many lines the one being scanned stands for. */
    private long count;

    public LogScanner(SignatureIndex signatures) {
        this.signatures = signatures;
    }

    public SignatureIndex signatures() {
        return signatures;
    }

    /** What follows is another file or another command's output, which may show the same log again. */
    public void nextSection() {
        section++;
    }

    /** Says that the line of this number, when it comes, stands for so many. */
    public void expect(long line, long count) {
        repeats.put(line, count);
    }

    private long repeatsOf(long line) {
        // Some lines never come, such as the explanations of journalctl -x.
        repeats.headMap(line).clear();
        return repeats.getOrDefault(line, 1L);
    }

    public void scan(LogRecord raw) {
        count = repeats.isEmpty() ? 1 : repeatsOf(raw.provenance().origin().line());
        others.count(count);
        String message = Messages.plain(raw.message());
        if (message.isEmpty()) {
            return;
        }
        extendSpan(raw);
        Meaning meaning = Meaning.of(message, raw.severity(), signatures, null);
        // Where lines lost their newlines, advice or a harmless line must not excuse the others.
        List<String> lines = meaning.isExcused() ? Messages.linesIn(raw.message()) : List.of();
        if (lines.size() < 2) {
            add(message, meaning, raw);
        } else {
            lines.forEach(line -> add(line, Meaning.of(line, raw.severity(), signatures, null), partOf(raw, line)));
        }
    }

    private static LogRecord partOf(LogRecord whole, String line) {
        Provenance at = whole.provenance();
        Origin origin = new Origin(at.origin().source(), at.origin().line(), Meaning.text(line));
        return new LogRecord(
                whole.program(), whole.severity(), line, new Provenance(origin, at.host(), at.moment(), at.standing()));
    }

    private void add(String message, Meaning meaning, LogRecord raw) {
        LogRecord record = new LogRecord(raw.program(), raw.severity(), message, raw.provenance());
        meaning.hits().forEach(hit -> addHit(hit, record));
        ErrorChain chain = meaning.chain();
        if (chain != null) {
            addChain(chain, record);
        }
        if (meaning.unmatched()) {
            addUnmatched(record);
        } else if (chain == null && meaning.hits().isEmpty()) {
            others.add(record);
        }
    }

    private void addHit(SignatureIndex.Hit hit, LogRecord record) {
        Signature signature = hit.signature();
        add(
                signature.id(),
                CAPTURES_PER_SIGNATURE,
                hit.captures(),
                record,
                (last, total, first) -> new LogSignature(
                        signature.id(),
                        signature.role(),
                        hit.captures(),
                        last.program().isEmpty() ? signature.program() : last.program(),
                        last.severity(),
                        text(last),
                        total,
                        first,
                        last.provenance()));
    }

    private void addChain(ErrorChain chain, LogRecord record) {
        add(
                chain.errno(),
                CHAINS_PER_ERRNO,
                chain.kind(),
                record,
                (last, total, first) -> new SystemError(
                        chain.errno(),
                        chain.operation(),
                        chain.path(),
                        chain.address(),
                        chain.port(),
                        last.program(),
                        last.severity(),
                        text(last),
                        total,
                        first,
                        last.provenance()));
    }

    private void addUnmatched(LogRecord record) {
        add(
                record.severity(),
                UNMATCHED_PER_SEVERITY,
                Messages.shape(text(record)),
                record,
                (last, total, first) -> new UnmatchedLine(
                        last.program(), last.severity(), text(last), total, first, last.provenance()));
    }

    private void add(Object group, int size, Object kind, LogRecord record, Tally.Maker maker) {
        List<Object> key = List.of(record.provenance().host(), group);
        if (samples.size() < MAX_GROUPS || samples.containsKey(key)) {
            samples.computeIfAbsent(key, unused -> new Sample(size))
                    .tally(kind, maker, record)
                    .add(record, count, section);
        }
    }

    private void extendSpan(LogRecord record) {
        List<String> key = List.of(record.provenance().host(), record.program());
        if (record.program().isEmpty() || (spans.size() >= MAX_PROGRAMS && !spans.containsKey(key))) {
            return;
        }
        spans.merge(
                key,
                new LogSpan(record.program(), count, record.provenance()),
                (old, added) -> new LogSpan(
                        old.program(), old.lines() + count, (added.isAfter(old) ? added : old).provenance()));
    }

    private static String text(LogRecord record) {
        return Meaning.text(record.message());
    }

    public List<Fact> facts() {
        return Stream.of(samples.values().stream().flatMap(Sample::facts), spans.values().stream(), others.facts())
                .<Fact>flatMap(facts -> facts)
                .sorted(Comparator.comparing(Fact::moment))
                .toList();
    }
}
