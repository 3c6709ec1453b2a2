package dev.tactus.net.client;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.net.internal.wire.Quantizer;
import java.util.List;
import org.joml.Vector3f;

/** One entity as a client last heard of it. It is valid until it has left. */
public final class Replica {
    private static final int SAMPLES = 8;

    /** In ticks: over how many a velocity is taken at least, if it can be, so that rounding has little share in it. */
    private static final int BASELINE = 6;

    /** In seconds: how far beyond its last update it is extrapolated at most. */
    private static final float MAX_EXTRAPOLATION = 1;

    final long[] cells;
    long entity;
    int prefab;
    int present;

    private final TypeMapping typeMapping;
    private final long[] ticks = new long[SAMPLES];
    private final float[] places = new float[3 * SAMPLES];
    private int newest;
    private int count;
    private boolean moving;

    Replica(TypeMapping typeMapping) {
        this.typeMapping = typeMapping;
        cells = new long[typeMapping.schema.width()];
    }

    /** The server's handle. */
    public long entity() {
        return entity;
    }

    public Symbol prefab() {
        return typeMapping.schema.names.symbolOf(prefab);
    }

    /** The server's tick of its last position. */
    public long tick() {
        return ticks[newest];
    }

    public boolean has(Component<?> type) {
        return type.equals(Position.TYPE) || (present >> typeMapping.indexOf(type) & 1) != 0;
    }

    /** One of the components that the client was made with, or the last position. */
    public <T extends Record> T get(Component<T> type) {
        if (type.equals(Position.TYPE)) {
            return type.create(List.of(places[3 * newest], places[3 * newest + 1], places[3 * newest + 2]));
        }
        return type.create(type.fields().stream()
                .map(field -> Quantizer.toValue(field, cell(field), typeMapping.precisionOf(type), typeMapping.schema))
                .toList());
    }

    /** A field of one of the components that the client was made with, without allocating. */
    public float get(FloatField field) {
        return Quantizer.toFloat(cell(field), typeMapping.precisionOf(field.owner()));
    }

    public double get(DoubleField field) {
        return Quantizer.toDouble(cell(field), typeMapping.precisionOf(field.owner()));
    }

    public int get(IntField field) {
        return (int) cell(field);
    }

    public long get(LongField field) {
        return cell(field);
    }

    public boolean get(BooleanField field) {
        return cell(field) != 0;
    }

    /** Where it is at a time in the server's ticks: between two updates, or if it was moving up to a second beyond the last. */
    public Vector3f position(double tick, Vector3f into) {
        if (tick >= ticks[newest]) {
            int back = 0;
            while (moving && back < count - 1 && ticks[newest] - ticks[sample(back)] < BASELINE) {
                back++;
            }
            return between(
                    sample(back),
                    newest,
                    Math.min(tick, ticks[newest] + (double) MAX_EXTRAPOLATION * typeMapping.ticksPerSecond),
                    into);
        }
        int back = 0;
        while (back < count - 1 && ticks[sample(back)] > tick) {
            back++;
        }
        return between(sample(back), sample(Math.max(0, back - 1)), Math.max(tick, (double) ticks[sample(back)]), into);
    }

    void begin(long handle, int prefabId) {
        entity = handle;
        prefab = prefabId;
        present = 0;
        count = 0;
    }

    /** Returns whether it is somewhere else now. */
    boolean place(long tick, float x, float y, float z, boolean moves) {
        boolean elsewhere = places[3 * newest] != x || places[3 * newest + 1] != y || places[3 * newest + 2] != z;
        newest = (newest + 1) % SAMPLES;
        count = Math.min(SAMPLES, count + 1);
        moving = moves;
        ticks[newest] = tick;
        places[3 * newest] = x;
        places[3 * newest + 1] = y;
        places[3 * newest + 2] = z;
        return elsewhere;
    }

    private long cell(Field<?> field) {
        int component = typeMapping.indexOf(field.owner());
        if ((present >> component & 1) == 0) {
            throw new IllegalArgumentException(
                    Entities.describe(entity) + " has no " + field.owner() + "; test that with has(type) first.");
        }
        return cells[typeMapping.schema.offsetOf(component) + field.index()];
    }

    private int sample(int back) {
        return (newest + SAMPLES - back) % SAMPLES;
    }

    private Vector3f between(int from, int to, double tick, Vector3f into) {
        float share = ticks[to] > ticks[from] ? (float) ((tick - (double) ticks[from]) / (ticks[to] - ticks[from])) : 1;
        for (int axis = 0; axis < 3; axis++) {
            into.setComponent(
                    axis, places[3 * to + axis] + (places[3 * to + axis] - places[3 * from + axis]) * (share - 1));
        }
        return into;
    }
}
