package io.kbdiag.collect.internal;

import io.kbdiag.collect.internal.log.LogLine;
import io.kbdiag.collect.internal.log.LogRecord;
import io.kbdiag.collect.internal.log.Programs;
import io.kbdiag.collect.internal.log.Stamps;
import io.kbdiag.collect.internal.regex.Regex;
import io.kbdiag.collect.internal.scan.LogScanner;
import io.kbdiag.collect.internal.state.StateParsers;
import io.kbdiag.collect.internal.text.Controls;
import io.kbdiag.facts.Fact;
import io.kbdiag.facts.Moment;
import io.kbdiag.facts.Origin;
import io.kbdiag.facts.Provenance;
import io.kbdiag.facts.Severity;
import io.kbdiag.facts.Standing;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sends the lines of a section on: messages to the scanner at once, state to the parsers at the end. */
final class OpenSection implements SectionWriter {
    private static final int MAX_STATE_LINES = 5000;
    private static final int MAX_STATE_CHARS = 4 << 20;
    private static final int MAX_EXCERPT = 4000;

    private static final Regex SENTENCE = Regex.of(
            "^(?:(?:Error|ERROR|FATA|error|panic)\\S* \\S+ \\S|[A-Z][a-z]+ (?:[a-z]+:? \\S|[^=:]+ (?:is not|failed|to start) ))");

    private final Heading heading;
    private final Timeline timeline;
    private final Hosts hosts;
    private final LogScanner scanner;
    private final Consumer<Fact> facts;
    private final Moment typed;
    private final String program;
    private final boolean scanned;
    private final boolean ownLogs;
    private final List<Line> lines = new ArrayList<>();
    private int chars;
    private boolean whole = true;
    private boolean prompted = true;
    private long lastNumber;
    private @Nullable LocalDateTime lastTime;
    private String lastName = "";
    private String lastHost;
    private boolean inCatalogue;
    private int statusBlocks;

    OpenSection(Heading given, Timeline timeline, Hosts hosts, LogScanner scanner, Consumer<Fact> facts) {
        heading = new Heading(
                given.source(),
                given.line(),
                Hosts.shortName(given.host()),
                given.command(),
                given.file(),
                given.snapshot());
        this.timeline = timeline;
        this.hosts = hosts;
        this.scanner = scanner;
        this.facts = facts;
        scanner.nextSection();
        String command = Objects.requireNonNullElse(heading.command(), "");
        typed = heading.snapshot() ? timeline.nextInSnapshot() : timeline.next();
        program = heading.file() == null ? Programs.ofCommand(command) : Programs.ofFile(heading.file());
        scanned = StateParsers.mayHoldMessages(heading);
        ownLogs = heading.snapshot()
                || (!heading.host().isEmpty() && (command.contains("journalctl") || command.contains("systemctl")));
        lastHost = heading.host();
        hosts.seePrompt(heading.source(), heading.line(), heading.host());
    }

    @Override
    public void line(long number, String text) {
        line(number, text, LogLine.parse(text));
    }

    @Override
    public void line(long number, String text, @Nullable LogLine entry) {
        lastNumber = number;
        if (entry != null) {
            inCatalogue = false;
            scan(number, text, entry, Standing.RUNNING);
        } else if (!isCatalogue(text)) {
            plain(number, text);
        }
    }

    /** The explanations of journalctl -x, which tell what might have happened. */
    private boolean isCatalogue(String text) {
        inCatalogue = text.startsWith("-- Subject:")
                || text.startsWith("-- Defined-By:")
                || text.startsWith("-- Support:")
                || (inCatalogue && text.startsWith("--"));
        return inCatalogue || text.startsWith("░░");
    }

    private void plain(long number, String text) {
        noteStatus(text);
        Moment moment = heading.snapshot() ? timeline.nextInSnapshot() : timeline.next();
        if (lines.size() < MAX_STATE_LINES && chars < MAX_STATE_CHARS) {
            lines.add(new Line(number, text, moment));
            chars += text.length();
        } else {
            whole = false;
        }
        hosts.see(heading.source(), number, heading.host(), false);
        if (scanned ? !text.isBlank() : followsPastedFile(text)) {
            Moment logged = lastTime == null ? moment : untimed();
            scanner.scan(new LogRecord(
                    program,
                    Severity.UNKNOWN,
                    text,
                    new Provenance(origin(number, text), lastHost, logged, Standing.RUNNING)));
        }
    }

    /** Nothing marks the end of a pasted file, and no configuration holds a sentence at its margin. */
    private boolean followsPastedFile(String text) {
        return !heading.snapshot() && heading.line() > 0 && SENTENCE.in(text).find();
    }

    /** systemctl status says since when, with the year that its log lines lack. */
    private void noteStatus(String text) {
        int since = text.indexOf(" since ");
        if (text.contains("Active: ")) {
            statusBlocks++;
            LocalDateTime time = since < 0 ? null : Stamps.dated(text.substring(since + " since ".length()));
            if (time != null) {
                timeline.learnYear(time);
            }
        }
    }

    @Override
    public void quoted(long number, String text) {
        LogLine entry = LogLine.parse(text);
        scan(number, text, entry == null ? new LogLine("", Severity.UNKNOWN, "", null, text) : entry, Standing.STATED);
    }

    private void scan(long number, String text, LogLine entry, Standing standing) {
        Moment moment = entry.time() == null ? untimed() : timeline.at(entry.time(), lastTime);
        lastTime = moment.exact() ? moment.time() : lastTime;
        if (!entry.host().isEmpty() && !entry.host().equals(lastName)) {
            lastName = entry.host();
            String name = Hosts.shortName(lastName);
            lastHost = ownLogs || name.isEmpty() ? heading.host() : name;
            if (ownLogs && !heading.snapshot()) {
                hosts.alias(name, heading.host());
            }
        }
        hosts.see(heading.source(), number, lastHost, standing == Standing.RUNNING);
        scanner.scan(new LogRecord(
                entry.program().isEmpty() && !(moment.exact() && Programs.isTool(program)) ? program : entry.program(),
                entry.severity(),
                entry.message(),
                new Provenance(origin(number, text), lastHost, moment, standing)));
    }

    /** In an old log, a line without a time is as old as the line before it. */
    private Moment untimed() {
        boolean oneLog = heading.command() != null || heading.file() != null || heading.snapshot();
        return oneLog && lastTime != null ? timeline.after(lastTime) : timeline.next();
    }

    private Origin origin(long number, String text) {
        String excerpt = text.length() <= MAX_EXCERPT
                ? text
                : Controls.strip(
                        text.substring(0, MAX_EXCERPT / 2) + " … " + text.substring(text.length() - MAX_EXCERPT / 2));
        return new Origin(heading.source(), number, excerpt.strip());
    }

    @Override
    public void cutShort() {
        whole = false;
    }

    @Override
    public void unprompted() {
        prompted = false;
    }

    @Override
    public void close() {
        if (statusBlocks > 0 && !heading.snapshot() && (heading.command() != null || statusBlocks == 1)) {
            // The state that systemctl prints first is later than the log lines that it prints below.
            lines.replaceAll(line -> new Line(line.number(), line.text(), timeline.next()));
        }
        if (heading.host().isEmpty() && heading.line() > 0 && (heading.command() != null || heading.file() != null)) {
            hosts.seeUnnamedSection(heading.source(), heading.line(), Math.max(heading.line(), lastNumber));
        }
        if (!lines.isEmpty() || heading.command() != null || heading.file() != null) {
            StateParsers.parse(new Section(heading, typed, lines, whole, prompted), facts);
        }
    }
}
