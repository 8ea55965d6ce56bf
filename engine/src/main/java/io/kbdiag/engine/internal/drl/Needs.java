package io.kbdiag.engine.internal.drl;

import io.kbdiag.engine.rules.Detail;
import io.kbdiag.facts.FactTypes;
import io.kbdiag.facts.LogSignature;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What must be among the facts for a rule to fire, and what it can add to them, read from its text. Both are {@link
 * Things}. What this cannot read for certain is no need.
 *
 * @param oneOfEach one thing of each list must be there
 */
public record Needs(List<List<String>> oneOfEach, List<String> makes) {
    public static final Needs NOTHING = new Needs(List.of(), List.of());

    /** Made by a rule whose conclusions cannot be told from its text, or that changes or deletes a fact. */
    public static final String ANYTHING = "*";

    /** The patterns are needed only where rules are read, and not to start a diagnosis. */
    private static final class Syntax {
        static final Map<String, Class<?>> TYPES = Stream.of(
                        FactTypes.ALL, Matchable.GIVEN, Matchable.DERIVED, List.<Class<?>>of(Detail.class))
                .<Class<?>>flatMap(List::stream)
                .collect(Collectors.toMap(Class::getSimpleName, type -> type));
        static final Pattern OPENS_PATTERN = Pattern.compile("(?:\\$\\w+\\s*:\\s*)?([A-Z]\\w*)\\s*\\(");
        static final Pattern OR = Pattern.compile("\\)\\s*or\\b");
        static final Pattern COMPARES = Pattern.compile("(\\w+)(?:\\s*==|\\s+in\\s*(\\())");
        static final Pattern WORD = Pattern.compile("\"[^\"\\\\\\s]*\"");
        static final Pattern INSERT =
                Pattern.compile("\\b(?:insert\\w*|update|modify|delete|retract)\\s*\\(\\s*(new\\s+)?([\\w$]*)");
        static final Set<String> NO_FACTS = Set.of(
                "supports",
                "contradicts",
                "rulesOut",
                "passes",
                "cannotTell",
                "warns",
                "fails",
                "reads",
                "Verdict",
                "Wanted",
                "Situation",
                "Catalogue");
    }

    public static Needs of(DrlRule rule) {
        return new Needs(
                rule.conditions().stream()
                        .map(Needs::things)
                        .filter(things -> !things.isEmpty())
                        .toList(),
                rule.then().find(Syntax.INSERT).stream()
                        .filter(insert -> !Syntax.NO_FACTS.contains(insert.group(2)))
                        .flatMap(insert -> made(rule.then(), insert))
                        .distinct()
                        .toList());
    }

    private static Stream<String> made(Code then, MatchResult insert) {
        String name = insert.group(2);
        boolean called = then.bare().startsWith("(", insert.end());
        List<Code> parts = called ? then.inside(insert.end()).split(',') : List.of();
        if (insert.group(1) == null && (name.equals("trait") || name.equals("detail"))) {
            return made(
                    Detail.class,
                    parts.stream().skip(name.equals("trait") ? 0 : 1).findFirst());
        }
        if (insert.group(1) == null || !Character.isUpperCase(name.charAt(0)) || name.equals("LogSignature")) {
            return Stream.of(ANYTHING);
        }
        Class<?> type = Syntax.TYPES.get(name);
        if (type == null) {
            return Stream.of(name);
        }
        boolean keyFirst = Things.keyOf(type)
                .filter(key -> key.getName().equals(type.getRecordComponents()[0].getName()))
                .isPresent();
        return made(type, keyFirst ? parts.stream().findFirst() : Optional.empty());
    }

    private static Stream<String> made(Class<?> type, Optional<Code> given) {
        return Stream.concat(
                Stream.of(type.getSimpleName()),
                Things.keyOf(type).stream()
                        .map(key -> Things.keyed(
                                type, given.map(code -> spelt(code, key)).orElse(Things.ANY_KEY))));
    }

    /** The things of which the condition needs one; empty if it may hold without any. */
    private static List<String> things(Code condition) {
        String bare = condition.bare();
        if (bare.matches("(?s)exists\\b.*")) {
            return things(condition.part("exists".length(), condition.length()));
        }
        if (bare.startsWith("(") && condition.closing(0) == bare.length() - 1) {
            return things(condition.inside(0));
        }
        Matcher pattern = Syntax.OPENS_PATTERN.matcher(bare);
        Class<?> type = pattern.lookingAt() ? Syntax.TYPES.get(pattern.group(1)) : null;
        if (type == null) {
            return List.of();
        }
        List<String> things = Things.keyOf(type)
                .flatMap(key -> condition.inside(pattern.end() - 1).split(',').stream()
                        .map(constraint -> keyed(constraint, key))
                        .filter(keyed -> !keyed.isEmpty())
                        .findFirst())
                .orElse(List.of(type.getSimpleName()));
        int end = condition.closing(pattern.end() - 1);
        if (end == bare.length() - 1) {
            return things;
        }
        Matcher or = Syntax.OR.matcher(bare).region(end, bare.length());
        List<String> others = or.lookingAt() ? things(condition.part(or.end(), bare.length())) : List.of();
        return others.isEmpty()
                ? others
                : Stream.concat(things.stream(), others.stream()).toList();
    }

    /** The things that a constraint lets pass; empty unless all it does is to spell out keys. */
    private static List<String> keyed(Code constraint, RecordComponent key) {
        Matcher compares = Syntax.COMPARES.matcher(constraint.bare());
        if (!compares.lookingAt()
                || !compares.group(1).equals(key.getName())
                || (compares.group(2) != null && constraint.closing(compares.start(2)) != constraint.length() - 1)) {
            return List.of();
        }
        List<Code> values = compares.group(2) == null
                ? List.of(constraint.part(compares.end(), constraint.length()))
                : constraint.inside(compares.start(2)).split(',');
        Class<?> type = key.getDeclaringRecord();
        List<String> things = new ArrayList<>();
        for (Code value : values) {
            String word = spelt(value, key);
            if (word == null) {
                return List.of();
            }
            things.add(Things.keyed(type, word));
        }
        if (type != LogSignature.class) {
            things.add(Things.keyed(type, Things.ANY_KEY));
        }
        return things;
    }

    /** The key that the code spells out; null if it is worked out. */
    private static @Nullable String spelt(Code code, RecordComponent key) {
        if (key.getType() == String.class) {
            return Syntax.WORD.matcher(code.text()).matches() ? code.value() : null;
        }
        return Stream.of(key.getType().getEnumConstants())
                .map(constant -> ((Enum<?>) constant).name())
                .filter(name -> code.text().equals(key.getType().getSimpleName() + "." + name))
                .findFirst()
                .orElse(null);
    }
}
