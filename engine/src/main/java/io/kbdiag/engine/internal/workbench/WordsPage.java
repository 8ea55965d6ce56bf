package io.kbdiag.engine.internal.workbench;

import io.kbdiag.collect.InputException;
import io.kbdiag.engine.Verdict;
import io.kbdiag.engine.catalogue.Catalogue;
import io.kbdiag.engine.catalogue.Page;
import io.kbdiag.engine.catalogue.SignatureEntry;
import io.kbdiag.engine.internal.Knowledge;
import io.kbdiag.engine.internal.Memory;
import io.kbdiag.engine.internal.cases.Case;
import io.kbdiag.engine.internal.cases.CaseRunner;
import io.kbdiag.engine.internal.pack.LoadedPack;
import io.kbdiag.engine.internal.words.Fitting;
import io.kbdiag.engine.rules.Clue;
import io.kbdiag.engine.rules.Undecided;
import io.kbdiag.facts.Fact;
import io.kbdiag.facts.Role;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/** Writes the page of words by which inputs resemble causes, from all that the packs and some tickets show of each. */
public final class WordsPage {
    private static final int WIDTH = 116;
    private static final String INDENT = "\n    ";

    private final Knowledge knowledge;
    private final Fitting fitting = new Fitting();
    private int tickets;

    /** Starts from the descriptions, example lines, topics and cases of the loaded packs. */
    public WordsPage(Knowledge knowledge) throws InputException {
        this.knowledge = knowledge;
        Catalogue catalogue = knowledge.catalogue();
        catalogue.causes().forEach(this::add);
        for (SignatureEntry signature : catalogue.signatures()) {
            // A topic belongs to the cause whose id follows the first dash of its own.
            String cause = signature.id().substring(signature.id().indexOf('-') + 1);
            if (signature.role() == Role.TOPIC && catalogue.knows(cause)) {
                signature.match().forEach(pattern -> fitting.addWritten(cause, List.of(pattern)));
            }
        }
        for (LoadedPack pack : knowledge.packs().all()) {
            for (CaseRunner.Filed filed : CaseRunner.casesOf(pack.source())) {
                Case written = filed.expected();
                if (teaches(written)) {
                    fitting.addWritten(
                            causeOf(written), clues(knowledge.collector().scan("input", written.input())));
                }
            }
        }
    }

    private void add(Page page) {
        fitting.addWritten(
                page.cause(),
                Stream.concat(
                                Stream.of(
                                        page.cause(),
                                        page.title().en(),
                                        page.explanation().en()),
                                page.variants().stream()
                                        .flatMap(variant -> Stream.of(
                                                variant.title().en(),
                                                variant.explanation().en())))
                        .toList());
        page.signatures().stream()
                .filter(signature -> signature.role() != Role.HARMLESS && signature.role() != Role.ADVICE)
                .flatMap(signature -> signature.examples().stream())
                .forEach(line -> fitting.addWritten(page.cause(), List.of(line)));
    }

    /** Passes over a ticket whose label names no cause of the packs and does not call it harmless. */
    public void add(Ticket ticket) throws InputException {
        Case label = ticket.label();
        if (label != null && teaches(label)) {
            fitting.addReported(causeOf(label), clues(ticket.read(knowledge.collector())));
            tickets++;
        }
    }

    /** Of the silent cases, a near miss and an undecided failure are no samples of health. */
    private boolean teaches(Case label) {
        String cause = label.cause();
        return cause == null
                ? label.silent() && label.causes().isEmpty() && label.verdict() != Verdict.INCONCLUSIVE
                : knowledge.catalogue().knows(cause);
    }

    private static String causeOf(Case label) {
        return Objects.requireNonNullElse(label.cause(), "");
    }

    /** The lines whose words the rules would look at, if none of them decided. */
    private List<String> clues(List<Fact> facts) {
        return knowledge.reason(facts, match -> {}, session -> {
            facts.stream().map(Fact::host).distinct().forEach(host -> session.insert(new Undecided(host, true)));
            session.fireAllRules();
            return new Memory(session).all(Clue.class).map(Clue::text).toList();
        });
    }

    public int tickets() {
        return tickets;
    }

    public String text(Collection<String> causes) {
        return fitting.fit(causes).entrySet().stream()
                .map(cause -> "  " + cause.getKey() + ": >-" + INDENT
                        + WordUtils.wrap(cause.getValue(), WIDTH, INDENT, false) + "\n")
                .collect(Collectors.joining(
                        "",
                        "# Written by kbdiag kb fit, from the packs' own text and " + tickets
                                + " labelled tickets. Fit it again; do not edit it.\nwords:\n",
                        ""));
    }
}
