package io.kbdiag.engine.catalogue;

import io.kbdiag.engine.RulePackException;
import io.kbdiag.engine.internal.pack.ClassPathPacks;
import io.kbdiag.engine.internal.pack.Merger;
import io.kbdiag.engine.internal.words.Lexicon;
import io.kbdiag.engine.internal.words.Openings;
import io.kbdiag.engine.rules.Clue;
import io.kbdiag.engine.rules.Resemblance;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The data of all loaded packs, as one. A session holds exactly one. */
public final class Catalogue {
    private final List<Pack> packs;
    private final Map<String, Page> causes;
    private final Map<String, SignatureEntry> signatures;
    private final Map<String, Check> sharedChecks;
    private final Map<String, List<Term>> terms;
    private final List<Check> generalChecks;
    private @Nullable Lexicon lexicon;
    private @Nullable Openings openings;

    /** Merges the packs; an id used twice, or an override of nothing, is a {@link RulePackException}. */
    public Catalogue(List<Pack> packs) {
        this.packs = List.copyOf(packs);
        Merger merged = new Merger(packs, mistake -> {
            throw new RulePackException(mistake.pack().name() + "/" + mistake.file() + ": " + mistake.message());
        });
        causes = merged.causes();
        signatures = merged.signatures();
        sharedChecks = merged.sharedChecks();
        terms = merged.terms();
        generalChecks = merged.generalChecks();
    }

    /** The catalogue of the packs on the class path. */
    public static Catalogue onClassPath() {
        return ClassPathPacks.catalogue();
    }

    public List<Pack> packs() {
        return packs;
    }

    public Collection<Page> causes() {
        return Collections.unmodifiableCollection(causes.values());
    }

    public boolean knows(String cause) {
        return causes.containsKey(cause);
    }

    /** The page of a cause. One that no pack describes gets a bare page, so that a draft rule cannot stop a run. */
    public Page cause(String id) {
        Page page = causes.get(id);
        return page == null ? Merger.barePage(id) : page;
    }

    public Collection<SignatureEntry> signatures() {
        return Collections.unmodifiableCollection(signatures.values());
    }

    public @Nullable SignatureEntry signature(String id) {
        return signatures.get(id);
    }

    /** The items of preflight and fleet, in the order of their packs and files. */
    public List<Item> items() {
        return packs.stream()
                .flatMap(pack -> new TreeMap<>(pack.pages()).values().stream())
                .flatMap(page -> page.items().stream())
                .toList();
    }

    public List<Term> meaningsOf(String term) {
        return terms.getOrDefault(term, List.of());
    }

    /** The checks of a cause, or for an empty id the general ones, with what they use filled in. */
    public List<Check> checksOf(String cause) {
        return (cause.isEmpty() ? generalChecks : cause(cause).checks())
                .stream().map(this::completed).filter(Objects::nonNull).toList();
    }

    /** The check with what it uses filled in; null if that has been switched off. */
    public @Nullable Check completed(Check check) {
        if (check.use().isEmpty()) {
            return check;
        }
        Check used = sharedChecks.get(check.use());
        return used == null ? null : check.completedBy(used);
    }

    /** The causes that the words of these lines speak for most, leaving out those that rules have judged. */
    public List<Resemblance> resembling(List<Clue> clues, Set<String> doubted, Set<String> likely) {
        return lexicon().resembling(clues, cause -> !doubted.contains(cause) && !likely.contains(cause));
    }

    /** The one cause, if any, whose message the line begins and breaks off. */
    public List<String> causeCutOffIn(String line) {
        return openings().causeCutOffIn(line);
    }

    private synchronized Openings openings() {
        if (openings == null) {
            openings = new Openings(causes());
        }
        return openings;
    }

    /** Made when first needed, since an input that rules decide needs none. */
    private synchronized Lexicon lexicon() {
        if (lexicon == null) {
            Map<String, String> words = new TreeMap<>();
            packs.forEach(pack -> pack.pages().values().forEach(page -> words.putAll(page.words())));
            words.keySet().retainAll(causes.keySet());
            lexicon = new Lexicon(words);
        }
        return lexicon;
    }

    /** Whether the first cause brings the second about, directly or through others. */
    public boolean leadsTo(String root, String consequence) {
        if (consequencesOf(root).contains(consequence)) {
            return true;
        }
        return cause(consequence).followsAnything()
                && !cause(root).followsAnything()
                && !consequencesOf(consequence).contains(root);
    }

    /** Every cause that this one lists as a consequence, theirs included. */
    public Set<String> consequencesOf(String root) {
        Set<String> found = new TreeSet<>();
        Deque<String> open = new ArrayDeque<>(cause(root).consequences());
        while (!open.isEmpty()) {
            String next = open.pop();
            if (found.add(next) && knows(next)) {
                open.addAll(cause(next).consequences());
            }
        }
        return found;
    }
}
