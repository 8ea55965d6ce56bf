package io.kbdiag.kb;

import io.kbdiag.engine.catalogue.Page;
import io.kbdiag.engine.internal.pack.Packs;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Writes docs/causes.md from the pages of the built-in pack. */
final class CauseReference {
    private static final String HEAD = """
            # Cause catalogue

            The %d causes of the built-in pack. This page is [generated](../CONTRIBUTING.md#generated-files) from it.
            `kbdiag explain CAUSE` shows a cause's evidence, checks and commands, in English or Chinese.
            """;

    private CauseReference() {}

    static String text(Packs packs) {
        StringBuilder text =
                new StringBuilder(HEAD.formatted(packs.catalogue().causes().size()));
        Map<String, StringBuilder> areas = new TreeMap<>();
        packs.all().get(0).data().pages().forEach((file, page) -> {
            if (!page.cause().isEmpty()) {
                areas.computeIfAbsent(file.replaceFirst("/.*", ""), area -> new StringBuilder())
                        .append(row(file, packs.catalogue().cause(page.cause())));
            }
        });
        areas.forEach((area, rows) ->
                text.append("\n## " + area + "\n\n| Cause | What is wrong | Fixes |\n|---|---|---|\n" + rows));
        return text.toString();
    }

    private static String row(String file, Page page) {
        String fixes = page.fixes().stream()
                .map(fix -> cell(fix.summary().en())
                        + (fix.stopgap() ? " (stopgap)" : "")
                        + (fix.provedWith().isEmpty() ? "" : " ([proved](lab.md))"))
                .distinct()
                .collect(Collectors.joining("<br>"));
        return "| [`" + page.cause() + "`](../kb/src/main/resources/kbdiag/" + file + ") | **"
                + cell(page.title().en()) + "** (" + cell(page.title().zh()) + ")<br>"
                + cell(page.explanation().en()) + " | " + fixes + " |\n";
    }

    /** A placeholder shows as its fallback, or else its name. */
    private static String cell(String words) {
        return words.replaceAll("\\{\\{[\\w-]+\\|([^{}]*)}}", "$1")
                .replaceAll("\\{\\{([\\w-]+)}}", "<$1>")
                .replaceAll("[\\\\|*_<\\[`]", "\\\\$0")
                .replaceAll("\\s+", " ");
    }
}
