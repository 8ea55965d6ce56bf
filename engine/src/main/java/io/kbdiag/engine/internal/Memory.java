package io.kbdiag.engine.internal;

import io.kbdiag.engine.Text;
import io.kbdiag.engine.rules.Conclusion;
import io.kbdiag.engine.rules.Outdated;
import io.kbdiag.facts.Fact;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.core.common.InternalFactHandle;
import org.drools.tms.SimpleMode;
import org.drools.tms.TruthMaintenanceSystemEqualityKey;
import org.kie.api.definition.rule.Rule;
import org.kie.api.runtime.KieSession;

/** What a fired session holds. */
public final class Memory {
    static final Comparator<Fact> OLDEST_FIRST =
            Comparator.comparing(Fact::moment).thenComparing(Object::toString);

    private final KieSession session;
    private final Map<Class<?>, List<Object>> byClass = new LinkedHashMap<>();
    private final Set<Fact> outdated;

    public Memory(KieSession session) {
        this.session = session;
        for (Object object : session.getObjects()) {
            byClass.computeIfAbsent(object.getClass(), any -> new ArrayList<>()).add(object);
        }
        outdated = all(Outdated.class).map(Outdated::fact).collect(Collectors.toSet());
    }

    public <T> Stream<T> all(Class<T> type) {
        if (type.isRecord()) {
            return byClass.getOrDefault(type, List.of()).stream().map(type::cast);
        }
        List<T> found = new ArrayList<>();
        for (Map.Entry<Class<?>, List<Object>> alike : byClass.entrySet()) {
            if (type.isAssignableFrom(alike.getKey())) {
                for (Object object : alike.getValue()) {
                    found.add(type.cast(object));
                }
            }
        }
        return found.stream();
    }

    /** The facts of this type that are not outdated, oldest first. */
    public <T extends Fact> Stream<T> current(Class<T> type) {
        return unordered(type).sorted(OLDEST_FIRST);
    }

    /** The same in no order. */
    public <T extends Fact> Stream<T> unordered(Class<T> type) {
        return all(type).filter(this::isCurrent);
    }

    private boolean isCurrent(Fact fact) {
        return outdated.isEmpty() || !outdated.contains(fact);
    }

    /** The conclusions of this type that rest on nothing outdated. */
    public <T extends Conclusion> Stream<T> holding(Class<T> type) {
        return all(type).filter(conclusion -> conclusion.basis().stream().allMatch(this::isCurrent));
    }

    /** The name of the rule that drew the conclusion, and its {@code @zh} annotation. Truth maintenance keeps the link. */
    public Text ruleBehind(Conclusion conclusion) {
        List<Rule> rules = new ArrayList<>();
        if (session.getFactHandle(conclusion) instanceof InternalFactHandle handle
                && handle.getEqualityKey() instanceof TruthMaintenanceSystemEqualityKey key
                && key.getBeliefSet() != null) {
            for (SimpleMode mode = (SimpleMode) key.getBeliefSet().getFirst(); mode != null; mode = mode.getNext()) {
                rules.add(mode.getObject().getJustifier().getRule());
            }
        }
        return rules.stream()
                .min(Comparator.comparing(Rule::getName))
                .map(rule -> new Text(
                        rule.getName(),
                        unquoted(Objects.toString(rule.getMetaData().get("zh"), ""))))
                .orElse(Text.NONE);
    }

    /** Drools leaves the quotes on in a rule that it compiles at run time. */
    private static String unquoted(String words) {
        return words.length() > 1 && words.startsWith("\"") && words.endsWith("\"")
                ? words.substring(1, words.length() - 1)
                : words;
    }
}
