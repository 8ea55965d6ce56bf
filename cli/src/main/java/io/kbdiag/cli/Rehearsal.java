package io.kbdiag.cli;

import io.kbdiag.engine.internal.QuickStart;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/** Loads the classes that a diagnosis needs, so that the launcher can have Java archive them. */
public final class Rehearsal {
    private static final String FACTS = """
            {"schemaVersion": 1, "cgroupVersion": "v2", "arch": {"value": "arm64"}, "selinuxMode": "Permissive",
             "logs": ["k3s exited with: exit status 1", "level=fatal msg=write /var/a: no space left on device"]}""";
    private static final String LOG_LINE =
            "Mar 02 08:14:09 edge7 kubelet[7]: E0302 08:14:09.530172 7 a.go:3] open /run/a: no such device\n";
    private static final int LONG_LOG = 1500;

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        QuickStart.begin();
        Path facts = Files.writeString(Files.createTempFile("kbdiag", ".json"), FACTS);
        run("", facts.toString());
        Files.delete(facts);
        run(FACTS, "--format", "json");
        run(LOG_LINE.repeat(LONG_LOG), "--lang", "zh");
        try (InputStream paste = Rehearsal.class.getResourceAsStream("rehearsal.txt")) {
            // This one loads every rule.
            run(new String(Objects.requireNonNull(paste).readAllBytes(), StandardCharsets.UTF_8), "--each");
        }
        run("", "--help");
    }

    private static void run(String input, String... args) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        Main.run(new Terminal(in, nowhere, nowhere, Map.of(), false, false), args);
    }
}
