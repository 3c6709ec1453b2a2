package dev.tactus.ecs.data;

/** A column of ints. It also serves bytes, shorts, chars, enums (by ordinal) and symbols (by id). */
public final class IntField extends Field<int[]> {
    IntField(RecordType<?> owner, int index, FieldSpec spec) {
        super(owner, index, spec);
    }
}
