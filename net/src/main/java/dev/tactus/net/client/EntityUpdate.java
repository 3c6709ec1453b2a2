package dev.tactus.net.client;

import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.net.internal.wire.BitReader;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.internal.wire.Quantizer;
import dev.tactus.net.internal.wire.WireSchema;

/** An enter, a change or a move. It is read whole before any of it is applied, and the object is reused. */
final class EntityUpdate {
    long entity;
    int prefab;

    /** Whether it has a position. */
    boolean placed;

    float x;
    float y;
    float z;
    boolean moving;

    /** A bit for each component that it carries, and for each of those that the entity has. */
    int told;

    int present;
    final long[] cells;

    private final WireSchema schema;
    private final long[] origin = new long[3];
    private int stepBits;

    EntityUpdate(WireSchema schema) {
        this.schema = schema;
        cells = new long[schema.width()];
    }

    /** Reads what the positions of a datagram are measured from. */
    void readOrigin(BitReader in) {
        stepBits = (int) in.read(Protocol.WIDTH_BITS);
        for (int axis = 0; axis < origin.length; axis++) {
            origin[axis] = in.signed();
        }
    }

    /** Reads the next, for a slot that holds an entity or none. Returns false if the name of one of its symbols has not come yet. */
    boolean read(BitReader in, int kind, long inSlot) {
        int misses = schema.names.misses();
        readEntity(in, kind, inSlot);
        placed = kind != Protocol.CHANGE || in.flag();
        if (placed) {
            readPosition(in);
        }
        told = 0;
        present = 0;
        for (int component = 0; kind != Protocol.MOVE && component < schema.components.size(); component++) {
            readComponent(in, component);
        }
        return schema.names.misses() == misses;
    }

    private void readEntity(BitReader in, int kind, long inSlot) {
        entity = inSlot;
        if (kind == Protocol.ENTER) {
            entity = schema.readCell(in, FieldKind.ENTITY, 0);
            prefab = (int) schema.readCell(in, FieldKind.SYMBOL, 0);
        }
        if (entity == Entities.NONE) {
            throw new ProtocolException("an update is for no entity");
        }
    }

    private void readPosition(BitReader in) {
        x = Quantizer.toFloat(origin[0] + in.readSigned(stepBits), schema.precision);
        z = Quantizer.toFloat(origin[2] + in.readSigned(stepBits), schema.precision);
        moving = in.flag();
        y = Quantizer.toFloat(origin[1] + (in.flag() ? in.signed() : 0), schema.precision);
    }

    private void readComponent(BitReader in, int component) {
        if (!in.flag()) {
            return;
        }
        told |= 1 << component;
        if (in.flag()) {
            present |= 1 << component;
            schema.readCells(in, schema.components.get(component), cells, schema.offsetOf(component));
        }
    }
}
