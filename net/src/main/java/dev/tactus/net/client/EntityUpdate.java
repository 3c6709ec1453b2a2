package dev.tactus.net.client;

import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.net.internal.wire.BitReader;
import dev.tactus.net.internal.wire.Protocol;
import dev.tactus.net.internal.wire.ProtocolException;
import dev.tactus.net.internal.wire.Quantizer;
import dev.tactus.net.internal.wire.WireSchema;
import dev.tactus.net.internal.wire.WireType;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;

/** An enter, a change or a move. It is read whole before any of it is applied, and the object is reused. */
final class EntityUpdate {
    static final long NO_JUMP = Long.MIN_VALUE;

    long entity;
    int prefab;

    /** Whether it has a position. */
    boolean placed;

    float x;
    float y;
    float z;
    boolean moving;

    long jump;

    /** It counts only if it {@link #hasCarrier}. */
    long carrier;

    boolean hasCarrier;

    /** The components that it tells of, and their values. An enter tells of all. */
    final IntArrayList told;

    final Parts parts;

    private final WireSchema schema;
    private final long[] origin = new long[3];
    private int stepBits;

    EntityUpdate(WireSchema schema) {
        this.schema = schema;
        told = new IntArrayList(schema.components.size());
        parts = new Parts(schema.components, part -> true);
    }

    /** Reads what the positions of a datagram are measured from. */
    void readOrigin(BitReader in) {
        stepBits = (int) in.read(Protocol.WIDTH_BITS);
        for (int axis = 0; axis < origin.length; axis++) {
            origin[axis] = in.signed();
        }
    }

    /** Reads the next, for a slot that holds an entity or none. Returns false if the name of one of its symbols has not come yet. */
    boolean read(BitReader in, int kind, long inSlot, long frame) {
        int misses = schema.names.misses();
        readEntity(in, kind, inSlot);
        placed = kind == Protocol.MOVE || in.flag();
        if (placed) readPosition(in, frame);
        told.clear();
        hasCarrier = false;
        if (kind != Protocol.MOVE) readParts(in, kind == Protocol.ENTER);
        return schema.names.misses() == misses;
    }

    private void readEntity(BitReader in, int kind, long inSlot) {
        entity = inSlot;
        if (kind == Protocol.ENTER) {
            entity = schema.readCell(in, FieldKind.ENTITY, 0);
            prefab = (int) schema.readCell(in, FieldKind.SYMBOL, 0);
        }
    }

    private void readPosition(BitReader in, long frame) {
        long across = in.readSigned(stepBits);
        long down = in.readSigned(stepBits);
        moving = in.flag();
        boolean unusual = in.flag();
        y = Quantizer.toFloat(origin[1] + (unusual ? in.signed() : 0), schema.precision);
        boolean far = unusual && in.flag();
        x = Quantizer.toFloat(origin[0] + (far ? in.signed() : across), schema.precision);
        z = Quantizer.toFloat(origin[2] + (far ? in.signed() : down), schema.precision);
        jump = unusual && in.flag() ? frame - in.unsigned() : NO_JUMP;
    }

    private void readParts(BitReader in, boolean enters) {
        boolean attached = in.flag();
        carrier = attached ? schema.readCell(in, FieldKind.ENTITY, 0) : Entities.NONE;
        hasCarrier = attached || enters;
        for (int part = 0; enters && part < schema.components.size(); part++) {
            told.add(part);
            parts.sizes[part] = Parts.ABSENT;
        }
        for (int last = -1; in.flag(); ) {
            int part = (int) in.read(schema.componentBits());
            if (part <= last || part >= schema.components.size()) {
                throw new ProtocolException("a component is out of range");
            }
            readPart(in, part);
            if (!enters) told.add(part);
            last = part;
        }
    }

    private void readPart(BitReader in, int part) {
        WireType type = schema.components.get(part);
        parts.sizes[part] = !in.flag()
                ? Parts.ABSENT
                : type.reserve() == 0 ? 1 : in.below(in.remaining() / type.width() + 1, "a list's length");
        parts.cells[part] = LongArrays.grow(parts.cells[part], Math.max(0, parts.sizes[part]) * type.width());
        for (int item = 0; item < parts.sizes[part]; item++) {
            schema.readCells(in, type, parts.cells[part], item * type.width());
        }
    }
}
