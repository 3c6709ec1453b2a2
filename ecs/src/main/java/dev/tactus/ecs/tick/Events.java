package dev.tactus.ecs.tick;

import dev.tactus.ecs.data.Field;

/** Events of one type as columns, in the order of their merge. */
public interface Events {
    int size();

    /** A column that is valid up to {@link #size()}. Read only. */
    <A> A read(Field<A> field);
}
