package io.kbdiag.collect.internal.probe;

import io.kbdiag.collect.InputException;
import io.kbdiag.collect.internal.Heading;
import io.kbdiag.collect.internal.Intake;
import io.kbdiag.collect.internal.SectionWriter;
import io.kbdiag.collect.internal.text.RawLines;
import io.kbdiag.collect.internal.text.Transcript;
import io.kbdiag.collect.internal.text.Unwrapper;
import io.kbdiag.facts.HostFile;
import io.kbdiag.facts.Origin;
import io.kbdiag.facts.Provenance;
import io.kbdiag.facts.Unseen;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what the collecting script printed, also from the middle of a ticket, quoted or cut off. */
public final class ProbeOutput {
    private static final Pattern MARKER = Pattern.compile(
            "(?m)^((?:> ?){0,8}+(?: {2,8})?)(?:\\{code[^}]{0,40}}|\\{noformat}|```)?@@kb (begin|run|file|absent|unseen|cut|end)\\b ?(.*)$");
    private static final int MAX_OUTSIDE = 8 << 20;

    private final Heading input;
    private final Intake intake;
    private final Set<String> unseen = new HashSet<>();
    private final StringBuilder outside = new StringBuilder();

    private long outsideLines;
    private @Nullable SectionWriter section;
    private @Nullable Unwrapper journal;
    private boolean inside;

    private String quoting = "";
    private String host = "";
    private long parts;

    private ProbeOutput(Heading input, Intake intake) {
        this.input = input;
        this.intake = intake;
    }

    public static boolean recognises(String start) {
        return start.contains("@@kb ") && MARKER.matcher(start).find();
    }

    public static void read(Heading input, InputStream content, Intake intake) throws IOException, InputException {
        ProbeOutput output = new ProbeOutput(input, intake);
        RawLines lines = new RawLines(input.source(), content, intake::warn, intake.scanner());
        for (String line = lines.next(); line != null; line = lines.next()) {
            output.line(lines.number(), line);
        }
        output.breakOff(lines.number());
        output.readOutside();
    }

    private void line(long number, String line) throws IOException, InputException {
        Matcher marker = line.contains("@@kb ") ? MARKER.matcher(line) : null;
        if (marker != null && marker.matches()) {
            quoting = marker.group(1);
            marker(number, marker.group(2), marker.group(3).strip());
            return;
        }
        String text =
                line.startsWith(quoting) ? line.substring(quoting.length()) : line.equals(quoting.strip()) ? "" : line;
        if (!inside) {
            outside(number, line);
        } else if (Set.of("```", "{code}", "{noformat}").contains(text.strip())) {
            // Long output is sent in several blocks, so more may follow.
            close(true);
        } else if (journal != null) {
            journal.accept(number, text);
        } else if (section != null) {
            section.line(number, text);
        } else {
            outside(number, line);
        }
    }

    private void marker(long number, String word, String rest) throws IOException, InputException {
        close(word.equals("cut"));
        if (word.equals("begin")) {
            breakOff(number);
            host = rest.substring(rest.indexOf(' ') + 1);
            parts = 0;
        }
        readOutside();
        inside = !word.equals("end");

        parts += Set.of("begin", "cut", "end").contains(word) ? 0 : 1;
        switch (word) {
            case "run" -> {
                section = intake.open(new Heading(input.source(), number, host, rest, null, true));
                journal = rest.startsWith("journalctl") ? new Unwrapper(intake, section) : null;
            }
            case "file" -> section = intake.open(new Heading(input.source(), number, host, null, rest, true));
            case "absent" -> intake.add(new HostFile(rest, false, null, null, null, at(number, "no " + rest)));
            case "unseen" -> {
                String[] halves = rest.split(" @@ ", 2);
                unseen(number, halves[0], halves.length > 1 ? halves[1] : "no reason was given");
            }
            case "end" -> {
                if (!rest.replaceFirst("\\D.*", "").equals(String.valueOf(parts))) {
                    lost(number, "part of the collector's output");
                }
            }
            default -> {}
        }
    }

    private void close(boolean cut) {
        if (journal != null) {
            journal.flush();
            journal = null;
        }
        if (section != null) {
            if (cut) {
                section.cutShort();
            }
            section.close();
            section = null;
        }
    }

    private void breakOff(long number) {
        close(true);
        if (inside) {
            lost(number, "the end of the collector's output");
        }
    }

    private void lost(long number, String what) {
        intake.warn(input.source() + ":" + number + ": " + what + " is cut off; what it held is unknown");
        unseen(number, what, "cut off");
    }

    private void unseen(long number, String what, String why) {
        if (unseen.add(host + " " + what)) {
            intake.add(new Unseen(what, why, at(number, what + ": " + why)));
        }
    }

    private Provenance at(long number, String excerpt) {
        return intake.inSnapshot(new Origin(input.source(), number, excerpt), host);
    }

    /** What a person wrote around the output keeps its line numbers. */
    private void outside(long number, String line) throws IOException, InputException {
        if (!line.isBlank() || !outside.isEmpty()) {
            outside.append("\n".repeat((int) Math.min(MAX_OUTSIDE / 2, number - 1 - outsideLines)))
                    .append(line)
                    .append('\n');
            outsideLines = number;
        }
        if (outside.length() > MAX_OUTSIDE) {
            readOutside();
        }
    }

    private void readOutside() throws IOException, InputException {
        if (!outside.isEmpty()) {
            Transcript.read(
                    input, new ByteArrayInputStream(outside.toString().getBytes(StandardCharsets.UTF_8)), intake);
            outside.setLength(0);
            outsideLines = 0;
        }
    }
}
