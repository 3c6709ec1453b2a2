package dev.tactus.net.client;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.net.internal.wire.Quantizer;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** One entity as a client last heard of it. It is valid until it has left. */
public final class Replica extends WireValues {
    /** In seconds: how far beyond its last update it is extrapolated at most. */
    private static final float MAX_EXTRAPOLATION = 1;

    static final long STAYS = Long.MAX_VALUE;

    final Parts parts;
    final Track track = new Track();
    long entity;
    int prefab;
    long carrier;

    /** The last that said anything of its slot. */
    long frame = Long.MIN_VALUE;

    /** The last that said anything of its entity but its leave. */
    long updated;

    /** The frame at which the view will leave it behind. */
    long leavesAt = STAYS;

    private final DatagramDecoder decoder;

    Replica(DatagramDecoder decoder) {
        super(decoder.typeMapping);
        this.decoder = decoder;
        parts = new Parts(typeMapping.schema.components, part -> typeMapping.components[part] != null);
    }

    /** The server's handle. */
    public long entity() {
        return entity;
    }

    public Symbol prefab() {
        return typeMapping.schema.names.symbolOf(prefab);
    }

    /** The networked entity that it is attached to, or {@link Entities#NONE}. */
    public long carrier() {
        return carrier;
    }

    /** The server's tick of its last position, or without one of its last update. */
    public long tick() {
        return decoder.tickOf(track.isEmpty() ? frame : track.frame());
    }

    public boolean has(ComponentType<?> type) {
        return type.equals(Position.TYPE) ? !track.isEmpty() : parts.sizes[typeMapping.indexOf(type)] != Parts.ABSENT;
    }

    /** One of the components that the client was made with, or the last position. */
    public <T extends Record> T get(Component<T> type) {
        require(type);
        return type.equals(Position.TYPE)
                ? type.create(List.of(track.last(0), track.last(1), track.last(2)))
                : recordOf(type);
    }

    /** A copy of one of the lists that the client was made with. */
    public <T extends Record> List<T> get(ListComponent<T> list) {
        return IntStream.range(0, size(list))
                .mapToObj(item -> item(list, item).recordOf(list))
                .toList();
    }

    public int size(ListComponent<?> list) {
        require(list);
        return parts.sizes[typeMapping.indexOf(list)];
    }

    /** Without allocating. */
    public ReplicaItem item(ListComponent<?> list, int index) {
        return decoder.item.show(list, parts.cells[typeMapping.indexOf(list)], Objects.checkIndex(index, size(list)));
    }

    /** Where it is at a time in the server's ticks: between two updates, or if it was moving up to a second beyond the last. It snaps across a jump. */
    public Vector3f position(double tick, Vector3f into) {
        require(Position.TYPE);
        return track.at(
                tick - (double) decoder.tickOf(0), (double) MAX_EXTRAPOLATION * typeMapping.ticksPerSecond, into);
    }

    @Override
    long cell(Field<?> field) {
        if (!(field.owner() instanceof Component<?> type)) {
            throw new IllegalArgumentException(field + " is no component's; for a list, use item(list, index).");
        }
        require(type);
        return type.equals(Position.TYPE)
                ? Quantizer.ofFloat(track.last(field.index()), 0)
                : parts.cells[typeMapping.indexOf(type)][field.index()];
    }

    @Override
    float precisionOf(Field<?> field) {
        return field.owner().equals(Position.TYPE) ? 0 : super.precisionOf(field);
    }

    void begin(long handle, int prefabId) {
        entity = handle;
        prefab = prefabId;
        track.clear();
    }

    private void require(ComponentType<?> type) {
        if (!has(type)) {
            throw new IllegalArgumentException(
                    Entities.describe(entity) + " has no " + type + "; test that with has(type) first.");
        }
    }
}
