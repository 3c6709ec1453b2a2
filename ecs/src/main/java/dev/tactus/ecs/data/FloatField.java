package dev.tactus.ecs.data;

/** A column of floats. */
public final class FloatField extends Field<float[]> {
    FloatField(RecordType<?> owner, int index, FieldSpec spec) {
        super(owner, index, spec);
    }
}
