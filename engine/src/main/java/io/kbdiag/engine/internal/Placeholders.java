package io.kbdiag.engine.internal;

import io.kbdiag.engine.RulePackException;
import io.kbdiag.engine.catalogue.Catalogue;
import io.kbdiag.engine.catalogue.Fix;
import io.kbdiag.engine.catalogue.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Fills <code>{{name}}</code> and <code>{{name|fallback}}</code> with a term of the catalogue or a value from the
 * input. People paste commands as root, so a value enters one only if no shell could read it as anything but one word.
 */
public final class Placeholders {
    public static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([a-zA-Z][\\w-]*)(?:\\|([^{}]*))?\\}\\}");
    private static final Pattern SHELL_WORD = Pattern.compile("[A-Za-z0-9_/.][A-Za-z0-9_./:@+,=-]{0,254}");
    private static final int MAX_DEPTH = 5;

    private final Map<String, String> details;
    private final Catalogue catalogue;

    public Placeholders(Map<String, String> details, Catalogue catalogue) {
        this.details = details;
        this.catalogue = catalogue;
    }

    /** Null if a value is unknown or unsafe and has no fallback. */
    public @Nullable String command(String template) {
        return fill(template, true, 0);
    }

    /** Prose: an unknown value without a fallback shows as a question mark. */
    public String words(String template) {
        return Objects.requireNonNull(fill(template, false, 0));
    }

    /** The fix for this host; null if it does not suit it or one of its commands cannot be filled. */
    public @Nullable Fix fit(Fix fix) {
        List<String> commands = fix.suits(details.keySet()) ? commands(fix.commands()) : null;
        List<String> rollback = commands == null ? null : commands(fix.rollback());
        if (commands == null || rollback == null) {
            return null;
        }
        List<String> verify = fix.verify().stream()
                .map(this::command)
                .filter(Objects::nonNull)
                .flatMap(String::lines)
                .toList();
        return new Fix(
                fix.id(),
                fix.summary().map(this::words),
                fix.when(),
                fix.unless(),
                fix.stopgap(),
                fix.where(),
                fix.risk(),
                fix.caution().map(this::words),
                commands,
                Objects.requireNonNullElse(commands(fix.offline()), List.of()),
                verify,
                rollback,
                fix.provedWith());
    }

    private @Nullable List<String> commands(List<String> templates) {
        List<String> commands = new ArrayList<>();
        for (String template : templates) {
            String command = command(template);
            if (command == null) {
                return null;
            }
            if (!command.isBlank()) {
                commands.add(command.stripTrailing());
            }
        }
        return List.copyOf(commands);
    }

    private @Nullable String fill(String template, boolean shell, int depth) {
        if (!template.contains("{{")) {
            return template;
        }
        StringBuilder filled = new StringBuilder();
        Matcher placeholder = PLACEHOLDER.matcher(template);
        int done = 0;
        for (int at = template.indexOf("{{"); at >= 0 && placeholder.find(at); at = template.indexOf("{{", done)) {
            String value = valueOf(placeholder.group(1), shell, depth);
            value = value == null ? placeholder.group(2) : value;
            if (value == null && shell) {
                return null;
            }
            filled.append(template, done, placeholder.start()).append(value == null ? "?" : value);
            done = placeholder.end();
        }
        return filled.append(template, done, template.length()).toString();
    }

    private @Nullable String valueOf(String name, boolean shell, int depth) {
        List<Term> meanings = catalogue.meaningsOf(name);
        if (meanings.isEmpty()) {
            String value = details.getOrDefault(name, "");
            return value.isEmpty() || (shell && (!SHELL_WORD.matcher(value).matches() || value.contains("..")))
                    ? null
                    : value;
        }
        if (depth == MAX_DEPTH) {
            throw new RulePackException("the term \"" + name + "\" is defined by itself");
        }
        for (Term term : meanings) {
            String value = term.suits(details.keySet()) ? fill(term.is(), shell, depth + 1) : null;
            if (value != null) {
                return value;
            }
        }
        return null;
    }
}
