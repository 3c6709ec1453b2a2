package dev.tactus.ecs.data;

import java.util.Locale;

/** What a field holds. Each kind names the array type of its column. */
public enum FieldKind {
    BOOLEAN(boolean.class),
    BYTE(int.class),
    SHORT(int.class),
    CHAR(int.class),
    INT(int.class),
    LONG(long.class),
    FLOAT(float.class),
    DOUBLE(double.class),
    /** The column holds the ordinal. Snapshots map constants by name. */
    ENUM(int.class),
    /** A {@code long} marked {@code @EntityRef}. */
    ENTITY(long.class),
    /** The column holds {@link Symbol#id()}. */
    SYMBOL(int.class);

    private final Class<?> cellType;

    FieldKind(Class<?> cellType) {
        this.cellType = cellType;
    }

    /** Whether it is a whole or a floating-point number. */
    public boolean isNumber() {
        return this != BOOLEAN && this != CHAR && this != ENUM && this != ENTITY && this != SYMBOL;
    }

    /** In lower case, for messages. */
    public String spelling() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The primitive type of the column's elements. */
    public Class<?> cellType() {
        return cellType;
    }
}
