package dev.tactus.systems.internal.level;

import dev.tactus.components.level.Zone;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.systems.internal.path.BitGrid;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** The zones of one moment in the order of their entities, and which of them lie over each tile. */
public final class ZoneShapes {
    private static final Comparator<ZoneShape> BY_ENTITY = Comparator.comparingLong(outline -> outline.entity);

    private final CellFrame frame;
    private final int across;
    private final int down;
    private ZoneShape[] all = {};
    private int count;
    private int capacity;

    /** Each tile's zones are a stretch of {@link #members}. */
    private final int[] firstOfTile;

    private int[] members;

    /** Zones that allow or exclude. One stands for all with the same rule and classes. */
    private int[] restricting = {};

    private int restrictingCount;
    private boolean anyTrigger;
    private boolean anyFloor;

    ZoneShapes(CellFrame frame, int reserve) {
        this.frame = frame;
        across = (frame.columns() - 1) / BitGrid.TILE + 1;
        down = (frame.rows() - 1) / BitGrid.TILE + 1;
        firstOfTile = new int[across * down + 1];
        members = new int[reserve == 0 ? 0 : 9 * reserve + 2 * across * down];
        resize(reserve);
    }

    public int count() {
        return count;
    }

    public ZoneShape get(int index) {
        return all[index];
    }

    /** Null for one that is off or gone. */
    @Nullable
    ZoneShape of(long entity) {
        int low = 0;
        for (int high = count; low < high; ) {
            int middle = (low + high) >>> 1;
            if (all[middle].entity < entity) low = middle + 1;
            else high = middle;
        }
        return low < count && all[low].entity == entity ? all[low] : null;
    }

    int capacity() {
        return capacity + members.length;
    }

    boolean hasTriggers() {
        return anyTrigger;
    }

    boolean hasFloors() {
        return anyFloor;
    }

    public int tileX(int column) {
        return Math.max(0, Math.min(across - 1, column / BitGrid.TILE));
    }

    public int tileZ(int row) {
        return Math.max(0, Math.min(down - 1, row / BitGrid.TILE));
    }

    int tileAt(double x, double z) {
        return tileZ((int) z) * across + tileX((int) x);
    }

    public int countOver(int tile) {
        return firstOfTile[tile + 1] - firstOfTile[tile];
    }

    public ZoneShape over(int tile, int index) {
        return all[members[firstOfTile[tile] + index]];
    }

    /** Whether some zone allows this class, which must then stay inside such zones. */
    public boolean confines(int agentClass) {
        for (int i = 0; i < restrictingCount; i++) {
            ZoneShape zone = all[restricting[i]];
            if (zone.rule == Zone.Rule.ALLOWED && zone.appliesTo(agentClass)) return true;
        }
        return false;
    }

    /** Whether some zone allows or excludes this class. */
    boolean restricts(int agentClass) {
        for (int i = 0; i < restrictingCount; i++) {
            if (all[restricting[i]].appliesTo(agentClass)) return true;
        }
        return false;
    }

    void read(Cursor rows) {
        count = 0;
        boolean sorted = true;
        while (rows.next()) {
            boolean[] on = rows.read(Zone.ON);
            for (int row = rows.from(); row < rows.to(); row++) {
                if (count == all.length) {
                    resize(2 * count + 4);
                }
                capacity -= all[count].capacity();
                boolean counts = on[row] && all[count].read(rows, row, frame);
                capacity += all[count].capacity();
                if (counts && ++count > 1) {
                    sorted &= all[count - 2].entity < all[count - 1].entity;
                }
            }
        }
        if (!sorted) {
            ObjectArrays.quickSort(all, 0, count, BY_ENTITY);
        }
    }

    void save(StateWriter out) {
        out.writeInt(count);
        for (int i = 0; i < count; i++) {
            all[i].save(out);
        }
    }

    void load(StateReader in) {
        count = 0;
        int saved = in.readCount();
        if (saved > all.length) {
            resize(saved);
        }
        for (; count < saved; count++) {
            all[count].load(in);
        }
    }

    /** A counting sort by tile. */
    void index() {
        Arrays.fill(firstOfTile, 0);
        restrictingCount = 0;
        anyTrigger = false;
        anyFloor = false;
        for (int i = 0; i < count; i++) {
            spread(i, false);
            anyTrigger |= all[i].trigger;
            anyFloor |= all[i].rule == Zone.Rule.FLOOR;
            boolean restricts = all[i].rule == Zone.Rule.ALLOWED || all[i].rule == Zone.Rule.EXCLUDED;
            if (restricts && !isStoodFor(all[i])) {
                restricting[restrictingCount++] = i;
            }
        }
        for (int tile = 1; tile < firstOfTile.length; tile++) {
            firstOfTile[tile] += firstOfTile[tile - 1];
        }
        if (firstOfTile[across * down] > members.length) {
            members = new int[2 * firstOfTile[across * down]];
        }
        for (int i = count - 1; i >= 0; i--) {
            spread(i, true);
        }
    }

    private boolean isStoodFor(ZoneShape zone) {
        for (int i = 0; i < restrictingCount; i++) {
            if (all[restricting[i]].rule == zone.rule && all[restricting[i]].hasClassesOf(zone)) return true;
        }
        return false;
    }

    private void spread(int index, boolean placing) {
        ZoneShape zone = all[index];
        for (int z = tileZ(zone.top); z <= tileZ(zone.bottom); z++) {
            for (int tile = z * across + tileX(zone.left); tile <= z * across + tileX(zone.right); tile++) {
                if (placing) {
                    members[--firstOfTile[tile]] = index;
                } else {
                    firstOfTile[tile]++;
                }
            }
        }
    }

    private void resize(int length) {
        int old = all.length;
        all = Arrays.copyOf(all, length);
        restricting = Arrays.copyOf(restricting, length);
        for (int i = old; i < length; i++) {
            all[i] = new ZoneShape();
            capacity += all[i].capacity();
        }
    }
}
