package io.kbdiag.ticketing.internal.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kbdiag.engine.Diagnosis;
import io.kbdiag.engine.Format;
import io.kbdiag.engine.Language;
import io.kbdiag.engine.Verdict;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A diagnosis as the bot's comment. Trackers rewrite what they are sent, so a comment is compared by the reference at
 * its end and never by its text.
 *
 * @param conclusion a digest of what is worth a notification: the cause, or else the question
 * @param content a digest of all of it
 */
record BotComment(String text, String conclusion, String content) {
    private static final Pattern REFERENCE = Pattern.compile("kbdiag ref ([0-9a-f]{6}) ([0-9a-f]{10})");
    private static final Pattern FAINT = Pattern.compile("<sub>|\\{color[^}]*+}");

    /** What is too long loses whole parts, so that no fix is cut off from its caution. */
    static BotComment of(Diagnosis diagnosis, Language language, Format format, int limit) {
        String conclusion = digest(conclusion(diagnosis)).substring(0, 6);
        BotComment comment = framed(format.render(diagnosis, language), conclusion, language, format);
        String note = "\n" + faint(Phrase.SHORTENED.in(language), format) + "\n";
        for (int kept = 2; comment.text.length() > limit && kept >= 0; kept--) {
            comment = framed(format.render(shortened(diagnosis, kept), language) + note, conclusion, language, format);
        }
        return comment.text.length() > limit ? framed(note, conclusion, language, format) : comment;
    }

    /** Empty for anything else that the bot's account wrote, a quotation of the bot included. */
    static Optional<BotComment> recognise(String text) {
        String start =
                FAINT.matcher(text.strip().lines().findFirst().orElse("")).replaceFirst("");
        if (Stream.of(Language.values()).map(Phrase.OPENING::in).noneMatch(start::startsWith)) {
            return Optional.empty();
        }
        // The last one, since a cited log line could hold another.
        return Optional.of(REFERENCE
                .matcher(text)
                .results()
                .reduce((earlier, later) -> later)
                .map(found -> new BotComment(text, found.group(1), found.group(2)))
                .orElse(new BotComment(text, "", "")));
    }

    private static BotComment framed(String report, String conclusion, Language language, Format format) {
        String content = digest(report).substring(0, 10);
        String reference = "kbdiag ref " + conclusion + " " + content;
        String closing = Phrase.CLOSING.in(language);
        // Jira has no hidden text.
        String end = format == Format.JIRA
                ? faint(closing + " " + reference, format)
                : faint(closing, format) + " <!-- " + reference + " -->";
        return new BotComment(
                faint(Phrase.OPENING.in(language), format) + "\n\n" + report.strip() + "\n\n" + end,
                conclusion,
                content);
    }

    private static String faint(String words, Format format) {
        return format == Format.JIRA ? "{color:#707070}" + words + "{color}" : "<sub>" + words + "</sub>";
    }

    private static String conclusion(Diagnosis diagnosis) {
        Stream<String> point = diagnosis.verdict() == Verdict.DIAGNOSED
                ? diagnosis.causes().stream().map(Diagnosis.Finding::id)
                : diagnosis.nextChecks().stream().map(Diagnosis.Request::command);
        return diagnosis.verdict() + point.findFirst().orElse("");
    }

    /** The first cause and question, with two, one or no pieces of evidence. Only the longest form keeps a fix. */
    private static Diagnosis shortened(Diagnosis all, int kept) {
        List<Diagnosis.Finding> first = all.causes().stream()
                .limit(1)
                .map(cause -> new Diagnosis.Finding(
                        cause.id(),
                        cause.title(),
                        cause.explanation(),
                        cause.confidence(),
                        cause.hosts(),
                        cause.explainedBy(),
                        cause.byWordsAlone(),
                        first(cause.evidence(), kept),
                        first(cause.fixes(), kept / 2),
                        List.of()))
                .toList();
        return new Diagnosis(
                all.verdict(),
                first(all.hosts(), kept),
                first,
                List.of(),
                List.of(),
                first(all.nextChecks(), 1),
                first(all.failures(), kept),
                List.of(),
                List.of(),
                all.packs());
    }

    private static <T> List<T> first(List<T> items, int count) {
        return items.stream().limit(count).toList();
    }

    static String digest(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
