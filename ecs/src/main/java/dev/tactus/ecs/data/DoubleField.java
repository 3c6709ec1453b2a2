package dev.tactus.ecs.data;

/** A column of doubles. */
public final class DoubleField extends Field<double[]> {
    DoubleField(RecordType<?> owner, int index, FieldSpec spec) {
        super(owner, index, spec);
    }
}
