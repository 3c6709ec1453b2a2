package dev.tactus.components.neighbours;

import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.State;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import java.util.Arrays;

/**
 * Radius and k-nearest queries over points. One that is given no y measures in the XZ plane. Answers depend neither on the order of adding nor on the
 * cell size, and nothing allocates within the capacity. Once it is built, any number of threads can query it.
 */
public final class NeighbourIndex implements State {
    /** The neighbours plugin provides it, with each entity's position as of the perceive phase. */
    public static final Resource<NeighbourIndex> RESOURCE =
            Resource.workingState("tactus.neighbour-index", NeighbourIndex.class);

    private final NeighbourSettings settings;
    private final PointArrays added = new PointArrays();

    /** The points by cell, row after row, so that a query reads each row of cells in one sweep. */
    private final PointArrays sorted = new PointArrays();

    private GridAxis across;
    private GridAxis down;

    /** Where each cell's points begin in {@link #sorted}, with one more entry for the end. */
    private int[] starts;

    /** The cell of each point that was added, while it is being built. */
    private int[] homes;

    private int size;
    private boolean built = true;

    /** Says which points count. It is not asked about those that are too far to be kept anyway. */
    @FunctionalInterface
    public interface Filter {
        boolean accepts(long entity, double squaredDistance);

        /** Points that are in none of these groups are passed over, which is much cheaper than refusing them. */
        default long groups() {
            return -1;
        }
    }

    public NeighbourIndex(NeighbourSettings settings, int capacity) {
        NeighbourSettings.TYPE.valuesOf(settings);
        this.settings = settings;
        resize(Math.max(16, capacity));
    }

    public NeighbourSettings settings() {
        return settings;
    }

    public int size() {
        return size;
    }

    /** It rises when more points are added than there is room for. */
    public int capacity() {
        return added.entities.length;
    }

    public void clear() {
        size = 0;
        built = false;
    }

    /** Adds a point, unless it is not finite. Call {@link #build()} before the next query. */
    public void add(long entity, float x, float z) {
        add(entity, x, z, 1);
    }

    /** Adds a point with a bit for each group that it is in, which a {@link Filter} can ask for. It needs at least one. */
    public void add(long entity, float x, float z, long groups) {
        add(entity, x, 0, z, groups);
    }

    /** Like {@link #add(long, float, float, long)}, with a height. */
    public void add(long entity, float x, float y, float z, long groups) {
        if (!Float.isFinite(x) || !Float.isFinite(z)) {
            return;
        }
        if (size == capacity()) {
            resize(2 * size);
        }
        added.set(size++, entity, x, Float.isFinite(y) ? y : 0, z, groups);
        built = false;
    }

    public void build() {
        fitCells();
        int cells = across.cells * down.cells;
        Arrays.fill(starts, 0, cells + 1, 0);
        for (int i = 0; i < size; i++) {
            homes[i] = down.cellOf(added.z[i]) * across.cells + across.cellOf(added.x[i]);
            starts[homes[i]]++;
        }
        for (int cell = 1; cell <= cells; cell++) {
            starts[cell] += starts[cell - 1];
        }
        for (int i = 0; i < size; i++) {
            sorted.set(--starts[homes[i]], added.entities[i], added.x[i], added.y[i], added.z[i], added.groups[i]);
        }
        built = true;
    }

    /**
     * Finds the points within a radius, the radius included.
     *
     * @param except an entity to leave out, such as the one that asks, or {@link Entities#NONE}
     * @return how many there are, which is more than {@code into.size()} if they did not all fit
     */
    public int within(float x, float z, float radius, long except, Neighbours into) {
        collect(x, z, radius, except, into, into.capacity());
        into.sort();
        return into.found();
    }

    /** Like {@link #within(float, float, float, long, Neighbours)}, but faster, since it does not sort. The order depends on the cell size and on the order of adding. */
    public int withinUnsorted(float x, float z, float radius, long except, Neighbours into) {
        collect(x, z, radius, except, into, into.capacity());
        return into.found();
    }

    /**
     * Finds the {@code k} nearest points, or all if there are fewer within {@code maxRadius}, which may be infinite.
     *
     * @return {@code into.size()}
     */
    public int nearest(float x, float z, int k, float maxRadius, long except, Neighbours into) {
        if (k < 1 || k > into.capacity()) {
            throw new IllegalArgumentException(
                    "k must be 1 to " + into.capacity() + ", the room of these Neighbours, not " + k);
        }
        if (!(maxRadius >= 0)) {
            return within(x, z, maxRadius, except, into);
        }
        double radius = settings.cellSize();
        while (radius < maxRadius && !coversAllCells(x, z, radius)) {
            collect(x, z, radius, except, into, k);
            if (into.size() == k) {
                break;
            }
            radius *= 2;
        }
        if (radius >= maxRadius || coversAllCells(x, z, radius)) {
            collect(x, z, maxRadius, except, into, k);
        }
        into.sort();
        return into.size();
    }

    /** Finds the nearest points within a radius that a filter accepts, as many as fit. Returns {@code into.size()}. */
    public int within(float x, float z, float radius, Filter filter, Neighbours into) {
        into.filter = filter;
        into.groups = filter.groups();
        try {
            collect(x, z, radius, Entities.NONE, into, into.capacity());
        } finally {
            into.filter = null;
            into.groups = -1;
        }
        into.sort();
        return into.size();
    }

    /** Like {@link #within(float, float, float, long, Neighbours)}, in a sphere. */
    public int within(float x, float y, float z, float radius, long except, Neighbours into) {
        into.askFrom(y);
        try {
            return within(x, z, radius, except, into);
        } finally {
            into.askOnTheGround();
        }
    }

    /** Like {@link #within(float, float, float, Filter, Neighbours)}, in a sphere. */
    public int within(float x, float y, float z, float radius, Filter filter, Neighbours into) {
        into.askFrom(y);
        try {
            return within(x, z, radius, filter, into);
        } finally {
            into.askOnTheGround();
        }
    }

    /** Like {@link #nearest(float, float, int, float, long, Neighbours)}, in three dimensions. */
    public int nearest(float x, float y, float z, int k, float maxRadius, long except, Neighbours into) {
        into.askFrom(y);
        try {
            return nearest(x, z, k, maxRadius, except, into);
        } finally {
            into.askOnTheGround();
        }
    }

    private boolean coversAllCells(float x, float z, double radius) {
        return radius >= (double) settings.cellSize() * (across.cells + down.cells)
                || (across.span(x, radius) == across.cells && down.span(z, radius) == down.cells);
    }

    private void collect(float x, float z, double radius, long except, Neighbours into, int most) {
        if (!built) {
            throw new IllegalStateException("The neighbour index has changed; call build() before a query.");
        }
        into.start(most);
        if (!(radius >= 0) || !Float.isFinite(x) || !Float.isFinite(z)) {
            return;
        }
        int first = across.first(x, radius);
        int end = first + across.span(x, radius);
        for (int left = down.span(z, radius), row = down.first(z, radius);
                left > 0;
                left--, row = row + 1 < down.cells ? row + 1 : 0) {
            int base = row * across.cells;
            sweep(base + first, base + Math.min(end, across.cells), x, z, radius, except, into);
            if (end > across.cells) {
                sweep(base, base + end - across.cells, x, z, radius, except, into);
            }
        }
    }

    private void sweep(int fromCell, int toCell, float x, float z, double radius, long except, Neighbours into) {
        long wanted = into.groups;
        for (int i = starts[fromCell], end = starts[toCell]; i < end; i++) {
            if ((sorted.groups[i] & wanted) == 0) {
                continue;
            }
            double offsetX = across.offset(x, sorted.x[i]);
            double offsetZ = down.offset(z, sorted.z[i]);
            double offsetY = into.spherical ? (double) sorted.y[i] - into.y : 0;
            double squared = offsetX * offsetX + offsetZ * offsetZ + offsetY * offsetY;
            if (squared <= radius * radius && sorted.entities[i] != except) {
                into.offer(sorted.entities[i], squared, offsetX, offsetY, offsetZ);
            }
        }
    }

    /** Gives the grid the shape of what is in it, since distant points share a cell where it is too short. No result depends on that. */
    private void fitCells() {
        if (across.wraps() || down.wraps()) return;
        double wide = across.wanted(lowest(added.x), highest(added.x));
        double deep = down.wanted(lowest(added.z), highest(added.z));
        int room = starts.length - 1;
        across.use((int) Math.max(1, Math.min(room, wide * Math.min(1, Math.sqrt(room / (wide * deep))))));
        down.use((int) Math.min(deep, Math.floorDiv(room, across.cells)));
    }

    private float lowest(float[] values) {
        float lowest = Float.MAX_VALUE;
        for (int i = 0; i < size; i++) lowest = values[i] < lowest ? values[i] : lowest;
        return lowest;
    }

    private float highest(float[] values) {
        float highest = -Float.MAX_VALUE;
        for (int i = 0; i < size; i++) highest = values[i] > highest ? values[i] : highest;
        return highest;
    }

    private void resize(int capacity) {
        added.resize(capacity);
        sorted.resize(capacity);
        homes = new int[capacity];
        int side = (int) Math.sqrt(capacity) + 1;
        across = new GridAxis(settings.cellSize(), settings.wrapX(), side);
        down = new GridAxis(settings.cellSize(), settings.wrapZ(), side);
        starts = new int[across.cells * down.cells + 1];
    }

    /** It is state and no cache, since entities move on, and it can be asked before it is built again. */
    @Override
    public void save(StateWriter out) {
        out.writeInt(size);
        out.write(added.entities, 0, size);
        out.write(added.groups, 0, size);
        out.write(added.x, 0, size);
        out.write(added.z, 0, size);
        out.write(added.y, 0, size);
    }

    /** The first has no heights. */
    @Override
    public int version() {
        return 2;
    }

    @Override
    public void load(StateReader in) {
        size = in.readCount();
        if (size > capacity()) {
            resize(size);
        }
        in.read(added.entities, 0, size);
        in.read(added.groups, 0, size);
        in.read(added.x, 0, size);
        in.read(added.z, 0, size);
        if (in.version() > 1) in.read(added.y, 0, size);
        else Arrays.fill(added.y, 0, size, 0);
        build();
    }
}
