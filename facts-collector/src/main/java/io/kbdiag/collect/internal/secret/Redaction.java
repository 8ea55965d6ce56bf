package io.kbdiag.collect.internal.secret;

import io.kbdiag.collect.Collected;
import io.kbdiag.collect.internal.text.Controls;
import io.kbdiag.facts.Fact;
import io.kbdiag.facts.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The one gate that all facts pass on their way out: no secret and no control character gets through it. */
public final class Redaction {
    /** Parts that hold kbdiag's own words or a host's name. */
    private static final Set<String> OWN_WORDS = Set.of("id", "program", "shows", FactTexts.HOST);

    private final Secrets secrets = new Secrets();
    private final Map<String, Text> texts = new HashMap<>();

    /** Most texts stand in many facts, and each is looked at once. */
    private static final class Text {
        final String given;
        final String plain;
        final List<String> secrets;

        @Nullable
        String clean;

        Text(String given, Secrets known) {
            this.given = given;
            plain = Controls.strip(given);
            secrets = known.learn(plain);
        }
    }

    private record Part(String name, Text text) {}

    /** @param own the secrets that its texts give away: a capture can be the bare secret, known only by the line around it */
    private record Read(Fact fact, List<Part> parts, Set<String> own) {}

    private Redaction() {}

    public static Collected of(Collected collected) {
        Redaction redaction = new Redaction();
        List<Read> facts = collected.facts().stream().map(redaction::learn).toList();
        return new Collected(
                facts.stream().map(redaction::clean).toList(),
                collected.warnings().stream()
                        .map(warning -> redaction.secrets.remove(Controls.strip(warning)))
                        .toList());
    }

    private Text text(String given) {
        Text text = texts.get(given);
        if (text == null) {
            text = new Text(given, secrets);
            texts.put(given, text);
        }
        return text;
    }

    private Read learn(Fact fact) {
        Read read = new Read(fact, new ArrayList<>(), new HashSet<>());
        FactTexts.each(fact, (name, given) -> {
            Text text = text(given);
            read.parts().add(new Part(name, text));
            if (!text.secrets.isEmpty()) {
                read.own().addAll(text.secrets);
            }
        });
        return read;
    }

    private Fact clean(Read read) {
        boolean secretOption = read.fact() instanceof Option option && NamedSecrets.isSecretName(option.name());
        for (Part part : read.parts()) {
            if (!clean(read, secretOption, part.name(), part.text()).equals(part.text().given)) {
                return FactTexts.changed(read.fact(), (name, given) -> clean(read, secretOption, name, text(given)));
            }
        }
        return read.fact();
    }

    private String clean(Read read, boolean secretOption, String name, Text text) {
        if (OWN_WORDS.contains(name)) {
            return text.plain;
        }
        boolean capture = name.startsWith("captures.");
        boolean named = capture ? NamedSecrets.isSecretName(name) : secretOption && name.equals("value");
        boolean bare = (capture || name.equals("value")) && read.own().contains(text.given);
        if (bare || (named && NamedSecrets.mayBeSecret(text.given))) {
            return Secrets.MARK;
        }
        return secretOption && name.equals("excerpt") ? excerpt((Option) read.fact(), text) : clean(text);
    }

    /** The value may stand on a line without its name. */
    private String excerpt(Option option, Text text) {
        String clean = clean(text);
        return clean.contains(Secrets.MARK) || (!option.value().isEmpty() && !NamedSecrets.mayBeSecret(option.value()))
                ? clean
                : option.name() + ": " + Secrets.MARK;
    }

    private String clean(Text text) {
        if (text.clean == null) {
            text.clean = secrets.remove(text.plain);
        }
        return text.clean;
    }
}
