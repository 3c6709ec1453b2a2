package dev.tactus.ecs.data;

import java.lang.invoke.MethodHandles;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a declaration says of a type, from a record or from a list of fields.
 *
 * @param shape null for a type without a record
 */
record TypeSpec<T extends Record>(
        String name,
        Class<T> recordClass,
        List<FieldSpec> fields,
        @Nullable RecordShape shape) {
    private static final Pattern NAME = Pattern.compile("[A-Za-z][\\w-]{0,63}(\\.[A-Za-z][\\w-]{0,63}){0,7}");

    static <T extends Record> TypeSpec<T> of(MethodHandles.Lookup lookup, String name, Class<T> recordClass) {
        requireName(name, recordClass.getSimpleName());
        RecordShapeReader reader = new RecordShapeReader(lookup, recordClass);
        RecordShape shape = reader.read();
        return new TypeSpec<>(name, recordClass, reader.fields(), shape);
    }

    static TypeSpec<DynamicRecord> of(String name, FieldSpec... fields) {
        requireName(name, "a type");
        Set<String> names = new HashSet<>();
        for (FieldSpec field : fields) {
            if (!names.add(field.name)) throw new IllegalArgumentException(name + " has " + field.name + " twice");
            try {
                FieldText.defaultOf(field);
            } catch (IllegalArgumentException bad) {
                throw new IllegalArgumentException(
                        name + "." + field.name + " has a bad default: " + bad.getMessage(), bad);
            }
        }
        return new TypeSpec<>(name, DynamicRecord.class, List.of(fields), null);
    }

    private static void requireName(String name, String what) {
        if (NAME.matcher(name).matches()) return;
        throw new IllegalArgumentException("\"" + name + "\" cannot name " + what
                + "; use letters, digits, - and _, with dots after a namespace, as in \"game.health\"");
    }
}
