package dev.tactus.ecs.data;

import dev.tactus.ecs.annotation.Editable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a record declares about one flattened field. An empty {@code defaultText} means that it gave no default. */
record FieldSpec(
        String name,
        FieldKind kind,
        Class<?> javaType,
        String unit,
        double min,
        double max,
        String defaultText,
        @Nullable Editable editable,
        boolean linked) {
    FieldSpec withDefault(String text) {
        return new FieldSpec(name, kind, javaType, unit, min, max, text.strip(), editable, linked);
    }

    /** Initialises the enum class, so it must not run while a type is being declared. */
    List<Enum<?>> constants() {
        if (kind != FieldKind.ENUM) return List.of();
        return List.of((Enum<?>[]) javaType.getEnumConstants());
    }
}
