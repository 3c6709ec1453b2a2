package dev.tactus.net.client;

import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.net.internal.wire.Quantizer;

/** The fields of something that a client was sent. Reading one does not allocate. */
public abstract sealed class WireValues permits Replica, ReplicaItem, ReceivedEvent {
    final TypeMapping typeMapping;

    WireValues(TypeMapping typeMapping) {
        this.typeMapping = typeMapping;
    }

    public final float get(FloatField field) {
        return Quantizer.toFloat(cell(field), precisionOf(field));
    }

    public final double get(DoubleField field) {
        return Quantizer.toDouble(cell(field), precisionOf(field));
    }

    public final int get(IntField field) {
        return (int) cell(field);
    }

    /** A reference is the server's handle, which {@link ReplicaClient#find} takes. */
    public final long get(LongField field) {
        return cell(field);
    }

    public final boolean get(BooleanField field) {
        return cell(field) != 0;
    }

    final <T extends Record> T recordOf(RecordType<T> type) {
        return type.create(type.fields().stream()
                .map(field -> Quantizer.toValue(field, cell(field), precisionOf(field), typeMapping.schema))
                .toList());
    }

    abstract long cell(Field<?> field);

    float precisionOf(Field<?> field) {
        return typeMapping
                .schema
                .components
                .get(typeMapping.indexOf(field.owner()))
                .precision();
    }

    static void requireOwner(RecordType<?> type, Field<?> field) {
        if (!field.owner().equals(type)) throw new IllegalArgumentException(field + " is no field of " + type + ".");
    }
}
