package io.kbdiag.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a journal from line templates, the same one each time. Ids, numbers and times keep changing; pods come and go. */
public final class Journals {
    private static final Pattern GAP = Pattern.compile("(?=\\{[a-z]+})|(?<=\\{[a-z]{1,9}})");
    private static final DateTimeFormatter SYSLOG = DateTimeFormatter.ofPattern("MMM dd HH:mm:ss", Locale.ENGLISH);
    private static final DateTimeFormatter KLOG = DateTimeFormatter.ofPattern("MMdd HH:mm:ss", Locale.ENGLISH);
    private static final String SUFFIX_LETTERS = "bcdfghjklmnpqrstvwxz2456789";
    private static final int LINES_A_SECOND = 20;
    private static final int LINES_A_POD = 60;

    private final SplittableRandom random = new SplittableRandom(1);
    private LocalDateTime time = LocalDateTime.of(2026, 3, 2, 0, 0);
    private String syslog = "";
    private String klog = "";
    private String pod = "";
    private long lines;

    Journals() {}

    /** Takes the templates' name, the size in MB and the file to write. */
    public static void main(String[] args) throws IOException {
        try (Writer out = Files.newBufferedWriter(Path.of(args[2]))) {
            new Journals().write(args[0], Long.parseLong(args[1]) * 1_000_000, out);
        }
    }

    /** A busy node's lines come in any order and end with a fault; the others go round. */
    void write(String name, long size, Appendable out) throws IOException {
        List<String[]> templates = templates(name);
        boolean busy = name.equals("busy-node");
        long written = 0;
        while (written < size) {
            String line =
                    line(templates.get(busy ? random.nextInt(templates.size()) : (int) (lines % templates.size())));
            out.append(line);
            written += line.length();
        }
        for (String[] template : busy ? templates("fault") : List.<String[]>of()) {
            out.append(line(template));
        }
    }

    private static List<String[]> templates(String name) {
        return resource(name).lines().map(GAP::split).toList();
    }

    static String resource(String name) {
        try (InputStream text = Journals.class.getResourceAsStream(name + ".txt")) {
            return new String(Objects.requireNonNull(text, name).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String line(String[] template) {
        if (lines % LINES_A_SECOND == 0) {
            time = time.plusSeconds(1);
            syslog = SYSLOG.format(time);
            klog = KLOG.format(time);
        }
        if (lines++ % LINES_A_POD == 0) {
            pod = "web-6d4cf56db6-" + letters(5);
        }
        // The explanations of journalctl -x have no header.
        StringBuilder line = new StringBuilder(template[0].startsWith("░░") ? "" : syslog + " node1 ");
        for (String part : template) {
            line.append(filled(part));
        }
        return line.append('\n').toString();
    }

    private String letters(int count) {
        return random.ints(count, 0, SUFFIX_LETTERS.length())
                .mapToObj(at -> SUFFIX_LETTERS.substring(at, at + 1))
                .collect(Collectors.joining());
    }

    private String filled(String part) {
        return switch (part) {
            case "{pid}" -> "1207";
            case "{pod}" -> pod;
            case "{word}" -> letters(9);
            case "{klog}" -> klog + "." + random.nextInt(100_000, 1_000_000) + "    1207";
            case "{time}" ->
                DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time) + "." + random.nextInt(100_000_000, 1_000_000_000)
                        + "Z";
            case "{epoch}" -> time.toEpochSecond(ZoneOffset.UTC) + "." + random.nextInt(100, 1000);
            case "{count}" -> String.valueOf(lines);
            case "{uid}" -> new UUID(random.nextLong(), random.nextLong()).toString();
            case "{id}" -> random.longs(4).mapToObj(HexFormat.of()::toHexDigits).collect(Collectors.joining());
            case "{hex}" -> HexFormat.of().toHexDigits(random.nextInt());
            case "{byte}" -> String.valueOf(random.nextInt(256));
            case "{n}" -> String.valueOf(1 + random.nextInt(1 << random.nextInt(6, 21)));
            default -> part;
        };
    }
}
