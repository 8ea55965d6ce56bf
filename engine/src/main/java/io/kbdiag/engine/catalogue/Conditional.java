package io.kbdiag.engine.catalogue;

import java.util.List;
import java.util.Set;

/** Something that suits only some hosts. Its conditions name traits, details or signatures; "a|b" means either. */
public interface Conditional {
    /** All of these must be known. */
    List<String> when();

    /** None of these may be known. */
    List<String> unless();

    default boolean suits(Set<String> known) {
        for (String condition : when()) {
            if (!holds(condition, known)) {
                return false;
            }
        }
        for (String condition : unless()) {
            if (holds(condition, known)) {
                return false;
            }
        }
        return true;
    }

    private static boolean holds(String condition, Set<String> known) {
        int from = 0;
        for (int bar = condition.indexOf('|'); bar >= 0; bar = condition.indexOf('|', from)) {
            if (known.contains(condition.substring(from, bar))) {
                return true;
            }
            from = bar + 1;
        }
        return known.contains(condition.substring(from));
    }
}
