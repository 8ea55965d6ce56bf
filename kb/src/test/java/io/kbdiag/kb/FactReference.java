package io.kbdiag.kb;

import io.kbdiag.engine.internal.drl.Matchable;
import io.kbdiag.facts.Cidr;
import io.kbdiag.facts.Fact;
import io.kbdiag.facts.FactTypes;
import io.kbdiag.facts.Logged;
import io.kbdiag.facts.Moment;
import io.kbdiag.facts.Origin;
import io.kbdiag.facts.Standing;
import io.kbdiag.facts.State;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes docs/facts.md from the fact records and their comments. */
final class FactReference {
    private static final String HEAD = """
            # Fact reference

            What a [rule](rule-packs.md) can match. This page is [generated](../CONTRIBUTING.md#generated-files) from the
            source. A method with no parameters can be written as a field: `host`, not `host()`. Every fact has the fields of
            `Fact`. Qualify constants in conditions, as in `Mode.ENFORCING`.
            """;
    private static final String COMMENT = "/\\*\\*((?:(?!\\*/).)*+)\\*/\\s*(?:@\\w+\\s+)*";

    private FactReference() {}

    static String text() throws IOException {
        List<Class<?>> shared = List.of(Fact.class, Logged.class, State.class);
        Set<Class<?>> values = new TreeSet<>(Comparator.comparing(Class::getSimpleName));
        FactTypes.ALL.stream()
                .flatMap(type -> Stream.of(type.getRecordComponents()))
                .map(RecordComponent::getType)
                .filter(type -> type.getName().startsWith("io.kbdiag.") && !Fact.class.isAssignableFrom(type))
                .forEach(values::add);
        values.addAll(List.of(Standing.class, Moment.class, Origin.class, Cidr.class));
        return HEAD
                + section("What facts share", shared)
                + section("Collected facts", List.copyOf(FactTypes.ALL))
                + section("Derived facts", Matchable.DERIVED)
                + section("Facts of preflight and fleet", Matchable.GIVEN)
                + section("Values", List.copyOf(values));
    }

    private static String section(String heading, List<Class<?>> types) throws IOException {
        StringBuilder text = new StringBuilder("\n## " + heading + "\n");
        for (Class<?> type : types) {
            String module = type.getName().startsWith("io.kbdiag.facts") ? "facts-collector" : "engine";
            String source = Files.readString(
                    Path.of("..", module, "src/main/java", type.getName().replace('.', '/') + ".java"));
            String comment =
                    comment(source, "public (?:final )?(?:record|enum|interface|class) " + type.getSimpleName());
            String kind = Stream.of(Logged.class, State.class)
                    .filter(shared -> shared != type && shared.isAssignableFrom(type))
                    .map(shared -> " It has the fields of `" + shared.getSimpleName() + "`.")
                    .collect(Collectors.joining());
            text.append("\n### " + type.getSimpleName() + "\n\n" + comment.replaceFirst("\\s*@param.*", "") + kind
                    + "\n\n");
            text.append(type.isEnum() ? constants(type, source) : fields(type, source, comment));
        }
        return text.toString();
    }

    private static String constants(Class<?> type, String source) {
        return Stream.of(type.getEnumConstants())
                .map(constant -> ((Enum<?>) constant).name())
                .map(name ->
                        "`" + name + "`" + (comment(source, name).isEmpty() ? "" : " (" + comment(source, name) + ")"))
                .collect(Collectors.joining(", ", "", "\n"));
    }

    private static String fields(Class<?> type, String source, String comment) {
        StringBuilder table = new StringBuilder("| Field | Type | Meaning |\n|---|---|---|\n");
        Matchable.fields(type).forEach((field, fieldType) -> {
            String name = field.replaceFirst("\\(.*", "");
            Matcher parameter =
                    Pattern.compile("@param " + name + " (.*?)(?= @param|$)").matcher(comment);
            String meaning = parameter.find() ? parameter.group(1) : comment(source, "[\\w@<>, ]+ " + name + "(?=\\()");
            boolean nullable = Pattern.compile("@Nullable [\\w<>]+ " + name + "\\b")
                    .matcher(source)
                    .find();
            table.append("| `" + field + "` | `" + fieldType + "`" + (nullable ? " or null" : "") + " | "
                    + meaning.replace("|", "\\|") + " |\n");
        });
        return table.toString();
    }

    private static String comment(String source, String declaration) {
        Matcher found =
                Pattern.compile(COMMENT + declaration + "\\b", Pattern.DOTALL).matcher(source);
        return !found.find()
                ? ""
                : found.group(1)
                        .replaceAll("(?:\\s*\n[ \t]*\\*?)+\\s*", " ")
                        .replaceAll("\\{@(?:code|link) #?([^}]*)}", "`$1`")
                        .replaceAll("</?code>", "`")
                        .replaceAll("<p>| +", " ")
                        .strip();
    }
}
