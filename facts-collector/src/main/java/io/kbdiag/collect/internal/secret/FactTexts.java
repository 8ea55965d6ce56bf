package io.kbdiag.collect.internal.secret;

import io.kbdiag.collect.internal.Facts;
import io.kbdiag.facts.Fact;
import io.kbdiag.facts.Origin;
import io.kbdiag.facts.Provenance;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;

/** Reaches every text in a fact, whatever its type, so that a new type or part cannot be forgotten. */
final class FactTexts {
    /** The name under which a provenance's host is handed over. */
    static final String HOST = "provenance.host";

    private FactTexts() {}

    /** The change is given the name of the part or capture, and its text. */
    static Fact changed(Fact fact, BinaryOperator<String> change) {
        return Facts.withNamedParts(fact, (name, part) -> changed(name, part, change));
    }

    static void each(Fact fact, BiConsumer<String, String> reader) {
        BinaryOperator<String> same = (name, text) -> {
            reader.accept(name, text);
            return text;
        };
        Facts.eachPart(fact, (name, part) -> changed(name, part, same));
    }

    private static Object changed(String name, Object part, BinaryOperator<String> change) {
        if (part instanceof String text) {
            return change.apply(name, text);
        } else if (part instanceof List<?> list) {
            return list.stream().map(item -> changed(name, item, change)).toList();
        } else if (part instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new TreeMap<>();
            map.forEach((key, value) -> copy.put(key, changed(name + "." + key, value, change)));
            return copy;
        } else if (part instanceof Provenance provenance) {
            Origin origin = provenance.origin();
            String source = change.apply("source", origin.source());
            String excerpt = change.apply("excerpt", origin.excerpt());
            String host = change.apply(HOST, provenance.host());
            return source.equals(origin.source()) && excerpt.equals(origin.excerpt()) && host.equals(provenance.host())
                    ? provenance
                    : new Provenance(
                            new Origin(source, origin.line(), excerpt),
                            host,
                            provenance.moment(),
                            provenance.standing());
        }
        return part;
    }
}
