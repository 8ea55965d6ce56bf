package io.kbdiag.collect.internal;

import io.kbdiag.facts.Fact;
import io.kbdiag.facts.Provenance;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Copies facts with a change, whatever their type. */
public final class Facts {
    private record Layout(List<String> names, List<Method> readers, Constructor<?> maker, int provenances) {}

    /** Looking a record's parts up takes far longer than copying it. */
    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            RecordComponent[] components = type.getRecordComponents();
            String[] names = new String[components.length];
            Method[] readers = new Method[components.length];
            Class<?>[] types = new Class<?>[components.length];
            int provenances = 0;
            for (int i = 0; i < components.length; i++) {
                names[i] = components[i].getName();
                types[i] = components[i].getType();
                readers[i] = components[i].getAccessor();
                // Spares each call the check of its caller.
                readers[i].trySetAccessible();
                provenances += types[i] == Provenance.class ? 1 : 0;
            }
            try {
                Constructor<?> maker = type.getDeclaredConstructor(types);
                maker.trySetAccessible();
                return new Layout(List.of(names), List.of(readers), maker, provenances);
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException("cannot copy " + type.getSimpleName(), e);
            }
        }
    };

    private Facts() {}

    /** The constructor that takes all components. */
    public static Constructor<?> makerOf(Class<? extends Fact> type) {
        return LAYOUTS.get(type).maker();
    }

    /** The fact with every provenance in it changed. */
    public static Fact withProvenance(Fact fact, UnaryOperator<Provenance> change) {
        if (LAYOUTS.get(fact.getClass()).provenances() == 1) {
            Provenance changed = change.apply(fact.provenance());
            return changed.equals(fact.provenance())
                    ? fact
                    : withParts(fact, part -> part instanceof Provenance ? changed : part);
        }
        return withParts(fact, part -> part instanceof Provenance provenance ? change.apply(provenance) : part);
    }

    /** The fact with every component that is not null changed. */
    public static Fact withParts(Fact fact, UnaryOperator<Object> change) {
        return withNamedParts(fact, (name, part) -> change.apply(part));
    }

    /** As {@link #withParts}, for a change that depends on the component's name. */
    public static Fact withNamedParts(Fact fact, BiFunction<String, Object, Object> change) {
        Layout layout = LAYOUTS.get(fact.getClass());
        Object[] parts = new Object[layout.readers().size()];
        boolean same = true;
        for (int i = 0; i < parts.length; i++) {
            Object part = read(fact, layout.readers().get(i));
            parts[i] = part == null ? null : change.apply(layout.names().get(i), part);
            same &= Objects.equals(parts[i], part);
        }
        try {
            return same ? fact : (Fact) layout.maker().newInstance(parts);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot copy " + fact.getClass().getSimpleName(), e);
        }
    }

    /** Shows the name and value of each component that is not null. */
    public static void eachPart(Fact fact, BiConsumer<String, Object> reader) {
        Layout layout = LAYOUTS.get(fact.getClass());
        for (int i = 0; i < layout.readers().size(); i++) {
            Object part = read(fact, layout.readers().get(i));
            if (part != null) {
                reader.accept(layout.names().get(i), part);
            }
        }
    }

    public static @Nullable Object part(Fact fact, RecordComponent component) {
        return read(fact, component.getAccessor());
    }

    private static @Nullable Object read(Fact fact, Method reader) {
        try {
            return reader.invoke(fact);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot read " + reader, e);
        }
    }
}
