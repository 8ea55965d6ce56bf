package io.kbdiag.engine.internal.lint;

import io.kbdiag.engine.Language;
import io.kbdiag.engine.internal.drl.Code;
import io.kbdiag.engine.internal.drl.DrlRule;
import io.kbdiag.engine.internal.drl.Spelling;
import io.kbdiag.engine.internal.pack.Manifest;
import io.kbdiag.engine.internal.pack.PackSource;
import io.kbdiag.engine.internal.pack.Problem;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Mistakes in a rule that the compiler accepts. */
record RuleLint(PackSource source, Manifest manifest, Names names, List<Problem> problems) {
    private static final Pattern SCORE = Pattern.compile("\\b(Hypothesis|Lead|Judged|RankedCause)\\s*\\(");

    void check(DrlRule rule) {
        boolean evidence = rule.calls().stream().anyMatch(DrlRule.Call::isEvidence);
        if ((evidence || ItemLint.grades(rule))
                && manifest.languages().contains(Language.ZH)
                && rule.zh().isEmpty()
                && !Manifest.isChinese(rule.name())) {
            report(rule, rule.whole(), "the rule has no Chinese name; add @zh(\"...\") after its name");
        }
        if (evidence && !rule.when().find(SCORE).isEmpty()) {
            report(rule, rule.when(), "evidence that depends on a score never settles");
        }
        if (!rule.calls().isEmpty() && !rule.then().bare().contains("insertLogical")) {
            report(rule, rule.then(), "a conclusion counts only inside insertLogical( ... )");
        }
        Set<String> captures = names.signaturesOf(rule).stream()
                .flatMap(signature -> Names.captures(signature).stream())
                .collect(Collectors.toSet());
        for (Code capture : rule.captures()) {
            if (!names.signaturesOf(rule).isEmpty() && !captures.contains(capture.value())) {
                report(
                        rule,
                        capture,
                        "no signature of this rule captures \"" + capture.value() + "\""
                                + Spelling.hint(capture.value(), captures));
            }
        }
    }

    private void report(DrlRule rule, Code place, String message) {
        problems.add(source.problem(rule.file(), place.line(), message));
    }
}
