package dev.tactus.scenarios.definition.bind;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Inline;
import dev.tactus.ecs.annotation.Required;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldSpec;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Settings;
import dev.tactus.ecs.section.RecordSection;
import java.lang.annotation.Annotation;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value in a section, as its Java type and annotations declare it. Both the binder and the JSON Schema read this.
 *
 * @param component the one that holds the value, or null for the section itself
 * @param keyType in a map whose keys are types, the one whose fields a plain {@code Record} stands for
 */
record ValueSpec(
        RecordSection<?> section,
        @Nullable RecordComponent component,
        Type type,
        @Nullable RecordType<?> keyType) {
    private static final Map<Class<?>, Kind> KINDS = Map.of(
            String.class,
            Kind.TEXT,
            Optional.class,
            Kind.OPTIONAL,
            List.class,
            Kind.LIST,
            Record.class,
            Kind.FLAT_RECORD);

    enum Kind {
        /** What one field of a component can hold. */
        SCALAR,
        TEXT,
        TYPE_NAME,
        OPTIONAL,
        LIST,
        MAP,
        /** Its keys name components or inputs. */
        TYPE_MAP,
        /** Its keys are those of {@link RecordSection#withFields}. */
        FIELD_MAP,
        /** A record that could be a component. */
        FLAT_RECORD,
        RECORD;

        /** Whether it is written as a single value, which can then stand for a list of one. */
        boolean isSingle() {
            return this == SCALAR || this == TEXT || this == TYPE_NAME;
        }
    }

    static ValueSpec of(RecordSection<?> section) {
        return new ValueSpec(section, null, section.recordClass(), null);
    }

    Kind kind() {
        if (RecordType.class.isAssignableFrom(raw())) return Kind.TYPE_NAME;
        if (raw() == Map.class && argument(0).raw() != String.class) return Kind.TYPE_MAP;
        if (raw() == Map.class) return section.fields().containsKey(name()) ? Kind.FIELD_MAP : Kind.MAP;
        if (raw().isRecord()) return parts().stream().allMatch(ValueSpec::isFlat) ? Kind.FLAT_RECORD : Kind.RECORD;
        return KINDS.getOrDefault(raw(), Kind.SCALAR);
    }

    private boolean isFlat() {
        return !has(Inline.class) && !has(Required.class) && (kind() == Kind.SCALAR || kind() == Kind.FLAT_RECORD);
    }

    Class<?> raw() {
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    String name() {
        return component == null ? section.key() : component.getName();
    }

    boolean has(Class<? extends Annotation> annotation) {
        return component != null && component.isAnnotationPresent(annotation);
    }

    /** What a list, a map or an optional value holds. */
    ValueSpec argument(int index) {
        return new ValueSpec(section, component, ((ParameterizedType) type).getActualTypeArguments()[index], keyType);
    }

    ValueSpec valueUnder(RecordType<?> key) {
        return new ValueSpec(section, component, argument(1).type, key);
    }

    List<ValueSpec> parts() {
        return Stream.of(raw().getRecordComponents())
                .map(part -> new ValueSpec(section, part, part.getGenericType(), keyType))
                .toList();
    }

    /** The keys of a mapping for this value. A map of the user's own names has none. */
    List<String> keys() {
        return switch (kind()) {
            case FLAT_RECORD -> RecordBinder.namesUnder(recordType(), "");
            case FIELD_MAP -> List.copyOf(fields().keySet());
            case RECORD ->
                parts().stream()
                        .flatMap(part -> part.has(Inline.class) ? part.keys().stream() : Stream.of(part.name()))
                        .toList();
            default -> List.of();
        };
    }

    /** The key that a single value stands for: the record's only required one, if that is a text. */
    Optional<String> shorthand() {
        List<ValueSpec> required =
                parts().stream().filter(part -> part.has(Required.class)).toList();
        return required.stream()
                .filter(part -> required.size() == 1 && part.kind() == Kind.TEXT)
                .map(ValueSpec::name)
                .findAny();
    }

    Map<String, Field<?>> fields() {
        return section.fields().getOrDefault(name(), Map.of());
    }

    Field<?> field() {
        return Settings.of("section", FieldSpec.of(Objects.requireNonNull(component), raw()))
                .fields()
                .get(0);
    }

    String defaultText() {
        return Optional.ofNullable(component)
                .map(own -> own.getAnnotation(Default.class))
                .map(Default::value)
                .orElse("");
    }

    RecordType<?> recordType() {
        if (raw() == Record.class) {
            return Objects.requireNonNull(keyType, "a plain Record needs a map whose keys are types");
        }
        try {
            return Settings.of(
                    MethodHandles.privateLookupIn(raw(), MethodHandles.lookup()),
                    "section",
                    raw().asSubclass(Record.class));
        } catch (IllegalAccessException closed) {
            throw new IllegalStateException(raw() + " is not accessible; open its package", closed);
        }
    }

    /** Throws {@link IllegalArgumentException} if the record's constructor refuses the values. */
    Object create(List<Object> values) {
        try {
            Constructor<?> constructor = raw().getDeclaredConstructor(
                            parts().stream().map(ValueSpec::raw).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return constructor.newInstance(values.toArray());
        } catch (ReflectiveOperationException failed) {
            throw new IllegalArgumentException(
                    Objects.requireNonNullElse(failed.getCause(), failed).getMessage(), failed);
        }
    }
}
