package dev.tactus.ecs.data;

/** A column of booleans. */
public final class BooleanField extends Field<boolean[]> {
    BooleanField(RecordType<?> owner, int index, FieldSpec spec) {
        super(owner, index, spec);
    }
}
