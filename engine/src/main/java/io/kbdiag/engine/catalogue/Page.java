package io.kbdiag.engine.catalogue;

import io.kbdiag.engine.Text;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * One YAML file of a pack. It describes a cause, or, with no cause, holds what several causes share.
 *
 * @param cause the cause's id; empty for a shared page, whose checks are asked when a failure has no likely cause
 * @param amends the cause of another pack that this page adds to, or whose words it replaces
 * @param consequences causes that this one brings about
 * @param followsAnything whether nearly every other cause brings this one about
 * @param sharedChecks checks that are asked only where another check uses them
 * @param proofs fixes, of any cause, that have restored a broken node
 * @param items lines of the checklists of preflight and fleet
 * @param words for any cause, the weights of the words that make an input resemble it, as {@code kb fit} writes them
 */
public record Page(
        String cause,
        String amends,
        Prior prior,
        Text title,
        Text explanation,
        List<Variant> variants,
        List<String> consequences,
        boolean followsAnything,
        List<SignatureEntry> signatures,
        List<Check> checks,
        List<Check> sharedChecks,
        List<Fix> fixes,
        Map<String, List<Term>> terms,
        List<String> references,
        List<Proof> proofs,
        List<Item> items,
        Map<String, String> words) {
    public Page {
        cause = Objects.requireNonNullElse(cause, "");
        amends = Objects.requireNonNullElse(amends, "");
        if (!cause.isEmpty() && !amends.isEmpty()) {
            throw new IllegalArgumentException("a page has \"cause\" or \"amends\", not both");
        }
        prior = Objects.requireNonNullElse(prior, Prior.USUAL);
        title = cause.isEmpty() ? Objects.requireNonNullElse(title, Text.NONE) : Lists.required(title, "title");
        explanation = Objects.requireNonNullElse(explanation, Text.NONE);
        variants = Lists.orEmpty(variants);
        consequences = Lists.orEmpty(consequences);
        signatures = Lists.orEmpty(signatures);
        checks = Lists.orEmpty(checks);
        sharedChecks = Lists.orEmpty(sharedChecks);
        fixes = Lists.orEmpty(fixes);
        items = Lists.orEmpty(items);
        references = Lists.orEmpty(references);
        proofs = Lists.orEmpty(proofs);
        words = Collections.unmodifiableMap(new TreeMap<>(Objects.requireNonNullElse(words, Map.of())));
        terms = Collections.unmodifiableMap(new TreeMap<>(Objects.requireNonNullElse(terms, Map.of())));
    }

    /** The cause that the page describes or amends; empty for a shared page. */
    public String subject() {
        return cause.isEmpty() ? amends : cause;
    }
}
