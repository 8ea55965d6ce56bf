package io.kbdiag.engine.internal.report;

import io.kbdiag.engine.Diagnosis;
import io.kbdiag.engine.ReportStyle;
import io.kbdiag.engine.Text;
import io.kbdiag.engine.Verdict;
import io.kbdiag.engine.catalogue.Fix;
import io.kbdiag.engine.rules.Strength;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What a report for people shows of a diagnosis, and under which words. Every layout of it chooses alike. */
final class Selection {
    static final double LIKELY = 0.5;
    private static final double FAINT = 0.3;
    private static final int FEW = 3;
    private static final double WORTH_A_LINE = 0.15;

    private final Diagnosis diagnosis;
    private final ReportStyle style;
    private final Words words;
    private boolean more;

    Selection(Diagnosis diagnosis, ReportStyle style, Words words) {
        this.diagnosis = diagnosis;
        this.style = style;
        this.words = words;
    }

    List<String> hosts() {
        return few(diagnosis.hosts(), host -> !host.description().isEmpty(), 6).stream()
                .filter(host -> !host.description().isEmpty())
                .map(host -> (host.name().isEmpty() ? "" : host.name() + ": ") + String.join(", ", host.description()))
                .toList();
    }

    List<Diagnosis.Finding> causes() {
        return few(diagnosis.causes(), cause -> cause.explainedBy() == null && cause.confidence() >= WORTH_A_LINE, 4);
    }

    /** Empty when the first cause speaks for itself. */
    String headline() {
        if (diagnosis.verdict() == Verdict.DIAGNOSED) {
            return "";
        }
        if (diagnosis.failures().isEmpty()
                && !causes().isEmpty()
                && causes().stream().allMatch(Diagnosis.Finding::byWordsAlone)) {
            return words.get("verdict.wordsAlone");
        }
        return diagnosis.verdict() == Verdict.INCONCLUSIVE
                        && causes().stream().allMatch(cause -> cause.confidence() < FAINT || cause.byWordsAlone())
                ? words.get(causes().isEmpty() ? "verdict.unexplained" : "verdict.faint")
                : words.of(diagnosis.verdict());
    }

    boolean isDetailed(int number, Diagnosis.Finding cause) {
        return number == 1 || cause.confidence() >= LIKELY || style.full();
    }

    /** Two facts from one line can meet the same rule, and would read as one reason said twice. */
    List<Diagnosis.Reason> evidence(int number, Diagnosis.Finding cause) {
        Set<List<?>> said = new HashSet<>();
        List<Diagnosis.Reason> distinct = cause.evidence().stream()
                .filter(reason -> said.add(List.of(reason.effect(), reason.rule(), reason.origins())))
                .toList();
        return few(distinct, any -> true, isDetailed(number, cause) ? 4 : 1);
    }

    /** The titles of what the cause brings about, as far as the input really shows it. */
    List<String> consequences(Diagnosis.Finding cause) {
        return diagnosis.causes().stream()
                .filter(other -> cause.id().equals(other.explainedBy())
                        && other.evidence().get(0).strength().atLeast(Strength.LIKELY))
                .map(other -> in(other.title()))
                .toList();
    }

    /** Advice for a mere guess would be run by someone in a hurry. */
    List<Fix> fixes(Diagnosis.Finding cause) {
        return few(cause.fixes(), any -> cause.confidence() >= LIKELY, 1);
    }

    /** One line for each fix that is named but not spelt out. */
    List<String> otherFixes(Diagnosis.Finding cause) {
        int shown = fixes(cause).size();
        return cause.fixes().stream()
                .skip(shown)
                .limit(shown == 0 ? 0 : 2)
                .map(other -> words.get(other.stopgap() ? "stopgap" : "otherFix", in(other.summary())))
                .toList();
    }

    String heading(Fix fix, Diagnosis.Finding cause) {
        boolean settled = diagnosis.verdict() == Verdict.DIAGNOSED && cause.confidence() >= LIKELY;
        return words.get(fix.stopgap() ? "stopgap" : settled ? "fix" : "fixIfConfirmed", in(fix.summary()));
    }

    /** One line if the fix has been proved, or else none. */
    List<String> proof(Fix fix) {
        return fix.provedWith().isEmpty() ? List.of() : List.of(words.get("proved", fix.provedWith()));
    }

    String whereToRun(Fix fix) {
        return words.get("run", words.of(fix.where()), words.of(fix.risk()));
    }

    List<Diagnosis.Remark> unexplained() {
        return diagnosis.confidence() < LIKELY || style.full() ? diagnosis.unexplained() : List.of();
    }

    List<Diagnosis.Remark> harmless() {
        return causes().isEmpty() || style.full() ? few(diagnosis.harmless()) : List.of();
    }

    List<Diagnosis.Request> checks() {
        return few(diagnosis.nextChecks(), any -> true, diagnosis.verdict() == Verdict.DIAGNOSED ? 2 : FEW);
    }

    String why(Diagnosis.Request check) {
        String why = check.retry() ? words.get("retry", in(check.why())) : in(check.why());
        return diagnosis.hosts().size() > 1 && !check.host().isEmpty() ? words.get("pair", check.host(), why) : why;
    }

    String packs() {
        return diagnosis.packs().stream()
                .map(pack -> pack.name() + " " + pack.version())
                .collect(Collectors.joining(", "));
    }

    /** Whether anything asked for so far was left out. */
    boolean hasMore() {
        return more;
    }

    <T> List<T> few(List<T> items) {
        return few(items, any -> true, FEW);
    }

    <T> List<T> onlyInFull(List<T> items) {
        return few(items, any -> false, 0);
    }

    /** The first items that matter, or all of them in a full report. */
    private <T> List<T> few(List<T> items, Predicate<T> matters, int limit) {
        List<T> shown = style.full()
                ? items
                : items.stream().filter(matters).limit(limit).toList();
        more |= shown.size() < items.size();
        return shown;
    }

    String in(Text text) {
        return text.in(style.language());
    }

    static String percent(double confidence) {
        return Math.round(confidence * 100) + "%";
    }
}
