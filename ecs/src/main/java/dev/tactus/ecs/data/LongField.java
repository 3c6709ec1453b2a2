package dev.tactus.ecs.data;

/** A column of longs or of entities. */
public final class LongField extends Field<long[]> {
    LongField(RecordType<?> owner, int index, FieldSpec spec) {
        super(owner, index, spec);
    }
}
