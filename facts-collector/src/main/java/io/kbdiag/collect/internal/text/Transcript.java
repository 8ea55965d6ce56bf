package io.kbdiag.collect.internal.text;

import io.kbdiag.collect.InputException;
import io.kbdiag.collect.internal.Heading;
import io.kbdiag.collect.internal.Intake;
import io.kbdiag.collect.internal.SectionWriter;
import java.io.IOException;
import java.io.InputStream;

/** Reads a stream of text into sections. */
public final class Transcript {
    private Transcript() {}

    /**
     * Reads text in any encoding. Under a heading that names a command or a file, it is all one section. Otherwise it
     * is a paste, which is cut at its prompts and may hold a person's words.
     */
    public static void read(Heading heading, InputStream content, Intake intake) throws IOException, InputException {
        RawLines lines = new RawLines(heading.source(), content, intake::warn, intake.scanner());
        if (heading.command() == null && heading.file() == null && !heading.snapshot()) {
            readPaste(heading, lines, intake);
        } else {
            readWhole(heading, lines, intake);
        }
    }

    private static void readWhole(Heading heading, RawLines lines, Intake intake) throws IOException {
        try (SectionWriter section = intake.open(heading)) {
            boolean ended = false;
            try {
                for (String line = lines.next(); line != null; line = lines.next()) {
                    Row row =
                            JournalExport.startsEntry(line) ? JournalExport.read(lines) : Row.of(lines.number(), line);
                    section.line(row.number(), row.text(), row.entry());
                }
                ended = true;
            } finally {
                if (!ended || lines.anyCut()) {
                    section.cutShort();
                }
            }
        }
    }

    private static void readPaste(Heading heading, RawLines lines, Intake intake) throws IOException {
        Paste paste = new Paste(heading, intake);
        PassedChecks checks = new PassedChecks(paste::accept);
        Unwrapper unwrapper = new Unwrapper(new Phrases(intake), checks::accept);
        Markup markup = new Markup(unwrapper::accept);
        try {
            for (String line = lines.next(); line != null; line = lines.next()) {
                if (JournalExport.startsEntry(line)) {
                    unwrapper.accept(JournalExport.read(lines));
                } else {
                    markup.accept(lines.number(), line);
                }
            }
        } finally {
            // A damaged stream costs only the part that could not be read.
            unwrapper.flush();
            checks.flush();
            paste.finish();
        }
    }
}
