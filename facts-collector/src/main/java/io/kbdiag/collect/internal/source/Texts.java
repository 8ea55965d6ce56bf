package io.kbdiag.collect.internal.source;

import io.kbdiag.collect.InputException;
import io.kbdiag.collect.internal.Heading;
import io.kbdiag.collect.internal.Intake;
import io.kbdiag.collect.internal.json.FactsReader;
import io.kbdiag.collect.internal.json.TypedJson;
import io.kbdiag.collect.internal.probe.ProbeOutput;
import io.kbdiag.collect.internal.text.Decoder;
import io.kbdiag.collect.internal.text.Transcript;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;

/** Tells the kinds of text apart: the collecting script's output, a facts file, a configuration file, or a log or paste. */
final class Texts {
    private static final int START = 64 << 10;
    private static final int MAX_FACTS_FILE = 64 << 20;

    /** Files that people attach under their own name. That one does not parse is a fact, not an error. */
    private static final Map<String, String> CONFIGURATIONS =
            Map.of("daemon.json", "/etc/docker/daemon.json", "config.toml", "/etc/containerd/config.toml");

    private Texts() {}

    /** False if there is no text. */
    static boolean readUnlessEmpty(Heading heading, InputStream content, Intake intake)
            throws IOException, InputException {
        String name = heading.source();
        Peeked whole = new Peeked(content, START);
        whole.forgive(fault -> intake.warn(Failures.partly(name, fault)));
        String start = decoded(whole.head());
        boolean all = whole.isAll();
        if (all && start.isBlank()) {
            return false;
        }
        String configuration = CONFIGURATIONS.get(name.substring(name.lastIndexOf('/') + 1));
        if (ProbeOutput.recognises(start)) {
            ProbeOutput.read(heading, whole, intake);
        } else if (configuration != null) {
            Transcript.read(new Heading(name, 0, heading.host(), null, configuration, false), whole, intake);
        } else {
            readFactsOrText(heading, whole, start, intake);
        }
        return true;
    }

    private static void readFactsOrText(Heading heading, Peeked whole, String start, Intake intake)
            throws IOException, InputException {
        String name = heading.source();
        TypedJson facts = FactsReader.recognised(name, start);
        if (facts == null) {
            if (whole.isAll() && name.toLowerCase(Locale.ROOT).endsWith(".json") && start.indexOf('\0') < 0) {
                FactsReader.requireJson(name, start);
            }
            Transcript.read(heading, whole, intake);
        } else if (whole.isAll()) {
            FactsReader.read(heading, facts, intake);
        } else {
            byte[] bytes = whole.readNBytes(MAX_FACTS_FILE + 1);
            if (bytes.length > MAX_FACTS_FILE) {
                throw new InputException(name + ": a facts file may hold at most " + (MAX_FACTS_FILE >> 20) + " MiB");
            }
            FactsReader.read(heading, new TypedJson(decoded(bytes)), intake);
        }
    }

    private static String decoded(byte[] bytes) throws IOException {
        String plain = new String(bytes, StandardCharsets.UTF_8);
        if (plain.indexOf('\ufffd') < 0 && plain.indexOf(0) < 0 && !plain.startsWith("\ufeff")) {
            return plain;
        }
        StringWriter text = new StringWriter();
        Decoder.reader(new ByteArrayInputStream(bytes)).transferTo(text);
        return text.toString();
    }
}
