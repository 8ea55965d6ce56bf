package io.kbdiag.engine.internal.pack;

import io.kbdiag.engine.Text;
import io.kbdiag.engine.catalogue.Check;
import io.kbdiag.engine.catalogue.Fix;
import io.kbdiag.engine.catalogue.Pack;
import io.kbdiag.engine.catalogue.Page;
import io.kbdiag.engine.catalogue.Prior;
import io.kbdiag.engine.catalogue.Proof;
import io.kbdiag.engine.catalogue.SignatureEntry;
import io.kbdiag.engine.catalogue.Term;
import io.kbdiag.engine.internal.drl.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Lays the data of packs over each other, in order. Nothing is replaced that was not first switched off. */
public final class Merger {
    /** A clash, with the words of the file that lead to it. */
    public record Mistake(Pack pack, String file, List<String> trail, String message) {}

    private final Consumer<Mistake> report;
    private final Map<String, Page> causes = new TreeMap<>();
    private final Map<String, SignatureEntry> signatures = new LinkedHashMap<>();
    private final Map<String, Check> sharedChecks = new TreeMap<>();
    private final Map<String, List<Term>> terms = new TreeMap<>();
    private final List<Check> generalChecks = new ArrayList<>();

    public Merger(List<Pack> packs, Consumer<Mistake> report) {
        this.report = report;
        for (Pack pack : packs) {
            switchOff(pack);
            pack.pages().forEach((file, page) -> add(pack, file, page));
            pack.pages().forEach((file, page) -> amend(pack, file, page));
            pack.pages().forEach((file, page) -> page.proofs().forEach(proof -> prove(pack, file, proof)));
        }
    }

    static String usedTwice(String kind, String id, String key) {
        return "the " + kind + " \"" + id
                + "\" is defined twice; to replace another pack's, list it in pack.yaml under switchOff, " + key;
    }

    static Mistake nothingToSwitchOff(Pack pack, String kind, String id, Set<String> known) {
        return new Mistake(
                pack,
                PackSource.MANIFEST,
                List.of("switchOff", id),
                "cannot switch off the " + Spelling.unknown(kind, id, known));
    }

    private void switchOff(Pack pack) {
        for (String id : pack.switchOff().fixes()) {
            Page page = causes.get(id.replaceFirst("/.*", ""));
            List<Fix> kept = page == null
                    ? List.of()
                    : page.fixes().stream()
                            .filter(fix -> !id.equals(page.cause() + "/" + fix.id()))
                            .toList();
            if (page == null || kept.size() == page.fixes().size()) {
                Set<String> known = new HashSet<>();
                causes.values().forEach(any -> any.fixes().forEach(fix -> known.add(any.cause() + "/" + fix.id())));
                report.accept(nothingToSwitchOff(pack, "fix", id, known));
            } else {
                causes.put(page.cause(), amended(page, barePage(""), kept));
            }
        }
        remove(pack, "cause", pack.switchOff().causes(), causes);
        remove(pack, "signature", pack.switchOff().signatures(), signatures);
        remove(pack, "shared check", pack.switchOff().sharedChecks(), sharedChecks);
        remove(pack, "term", pack.switchOff().terms(), terms);
    }

    private void remove(Pack pack, String kind, List<String> ids, Map<String, ?> byId) {
        for (String id : ids) {
            if (byId.remove(id) == null) {
                report.accept(nothingToSwitchOff(pack, kind, id, byId.keySet()));
            }
        }
    }

    private void add(Pack pack, String file, Page page) {
        if (page.subject().isEmpty()) {
            generalChecks.addAll(page.checks());
        } else if (page.amends().isEmpty() && causes.putIfAbsent(page.cause(), page) != null) {
            report.accept(new Mistake(
                    pack,
                    file,
                    List.of("cause"),
                    "the cause \"" + page.cause()
                            + "\" is defined twice; to change another pack's, write \"amends\" for \"cause\""));
        }
        for (SignatureEntry signature : page.signatures()) {
            if (signatures.putIfAbsent(signature.id(), signature) != null) {
                report.accept(new Mistake(
                        pack,
                        file,
                        List.of("id: " + signature.id()),
                        usedTwice("signature", signature.id(), "signatures")));
            }
        }
        for (Check check : page.sharedChecks()) {
            if (sharedChecks.putIfAbsent(check.id(), check) != null) {
                report.accept(new Mistake(
                        pack,
                        file,
                        List.of("sharedChecks", check.id()),
                        usedTwice("shared check", check.id(), "sharedChecks")));
            }
        }
        page.terms().forEach((name, meanings) -> {
            if (terms.putIfAbsent(name, meanings) != null) {
                report.accept(new Mistake(pack, file, List.of("terms", name), usedTwice("term", name, "terms")));
            }
        });
    }

    private void amend(Pack pack, String file, Page change) {
        if (change.amends().isEmpty()) {
            return;
        }
        Page page = causes.get(change.amends());
        if (page == null) {
            report.accept(new Mistake(
                    pack,
                    file,
                    List.of("amends"),
                    "cannot amend the " + Spelling.unknown("cause", change.amends(), causes.keySet())));
            return;
        }
        for (Fix fix : change.fixes()) {
            if (page.fixes().stream().anyMatch(old -> old.id().equals(fix.id()))) {
                report.accept(new Mistake(
                        pack,
                        file,
                        List.of("fixes", "id: " + fix.id()),
                        usedTwice("fix", page.cause() + "/" + fix.id(), "fixes")));
            }
        }
        causes.put(page.cause(), amended(page, change, join(change.fixes(), page.fixes())));
    }

    private void prove(Pack pack, String file, Proof proof) {
        Page page = causes.getOrDefault(proof.cause(), barePage(""));
        if (page.fixes().stream().noneMatch(fix -> fix.id().equals(proof.fix()))) {
            report.accept(new Mistake(
                    pack,
                    file,
                    List.of("proofs", proof.cause()),
                    "there is no fix \"" + proof.cause() + "/" + proof.fix() + "\" to mark as proved"));
            return;
        }
        List<Fix> marked = page.fixes().stream()
                .map(fix -> fix.id().equals(proof.fix()) ? fix.provedBy(proof) : fix)
                .toList();
        causes.put(page.cause(), amended(page, barePage(""), marked));
    }

    /** What the change lists comes first. New words also displace the old variants, which would hide them. */
    private static Page amended(Page page, Page change, List<Fix> fixes) {
        boolean reworded =
                !change.title().equals(Text.NONE) || !change.explanation().equals(Text.NONE);
        return new Page(
                page.cause(),
                "",
                change.prior() == Prior.USUAL ? page.prior() : change.prior(),
                reworded(page.title(), change.title()),
                reworded(page.explanation(), change.explanation()),
                reworded ? change.variants() : join(change.variants(), page.variants()),
                join(change.consequences(), page.consequences()),
                page.followsAnything() || change.followsAnything(),
                join(change.signatures(), page.signatures()),
                join(change.checks(), page.checks()),
                page.sharedChecks(),
                fixes,
                page.terms(),
                join(change.references(), page.references()),
                page.proofs(),
                page.items(),
                page.words());
    }

    private static Text reworded(Text old, Text change) {
        return change.equals(Text.NONE) ? old : change;
    }

    private static <T> List<T> join(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** A page that says nothing but the id. */
    public static Page barePage(String id) {
        return new Page(
                id,
                "",
                Prior.USUAL,
                new Text(id, ""),
                Text.NONE,
                List.of(),
                List.of(),
                false,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Map.of(),
                List.of(),
                List.of(),
                List.of(),
                Map.of());
    }

    public Map<String, Page> causes() {
        return causes;
    }

    public Map<String, SignatureEntry> signatures() {
        return signatures;
    }

    public Map<String, Check> sharedChecks() {
        return sharedChecks;
    }

    public Map<String, List<Term>> terms() {
        return terms;
    }

    public List<Check> generalChecks() {
        return generalChecks;
    }
}
