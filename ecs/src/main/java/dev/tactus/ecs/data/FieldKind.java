package dev.tactus.ecs.data;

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

    /** The primitive type of the column's elements. */
    public Class<?> cellType() {
        return cellType;
    }
}
