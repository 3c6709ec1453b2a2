package dev.tactus.systems.internal.level;

import dev.tactus.components.level.Zone;
import dev.tactus.components.map.GridMap;
import dev.tactus.systems.internal.path.BitGrid;
import dev.tactus.systems.internal.path.Landmarks;
import dev.tactus.systems.internal.path.NavGrid;
import dev.tactus.systems.math.ExactMath;
import java.util.BitSet;

/**
 * The cells that one agent class may enter, prepared for bodies of one width. They depend only on the map and the
 * zones, so a layer can be built at any time and on any thread without changing a result.
 */
final class NavLayer {
    private static final int TILE = BitGrid.TILE;

    final Key key;
    final NavGrid grid;
    private final GridMap map;
    private final Landmarks landmarks;
    private final BitGrid ground;
    private final float maxRise;
    private final long[] block = new long[TILE];
    private final int[] rowCosts = new int[TILE];
    private final BitSet stale;
    private final BitSet costly;
    private boolean confined;

    /** Which zones a layer heeds. */
    enum Scope {
        FLOORS,
        WALLS,
        ALL
    }

    record Key(Scope scope, int agentClass, float maxSlope, int span) {}

    NavLayer(Key key, GridMap map, Landmarks landmarks, ZoneShapes zones) {
        this.key = key;
        this.map = map;
        this.landmarks = landmarks;
        ground = new BitGrid(map.width(), map.height());
        double slope = Math.toRadians(key.maxSlope());
        maxRise = map.isFlat() || key.maxSlope() >= 90
                ? Float.POSITIVE_INFINITY
                : (float) (ExactMath.sin(slope) / ExactMath.cos(slope));
        confined = key.scope() == Scope.ALL && zones.confines(key.agentClass());
        int tiles = ground.tilesAcross() * ground.tilesDown();
        stale = new BitSet(tiles);
        costly = new BitSet(tiles);
        for (int tile = 0; tile < tiles; tile++) {
            paint(tile, zones);
        }
        grid = new NavGrid(ground, key.span());
        for (int tile = 0; tile < tiles; tile++) {
            price(tile, zones);
        }
        settle(zones);
    }

    void update(ZoneChanges edits, ZoneShapes zones) {
        boolean wasConfined = confined;
        confined = key.scope() == Scope.ALL && zones.confines(key.agentClass());
        if (confined != wasConfined) {
            stale.set(0, ground.tilesAcross() * ground.tilesDown());
        }
        for (int i = 0; i < edits.count(); i++) {
            ZoneShape zone = edits.get(i);
            if (!heeds(zone)) {
                continue;
            }
            for (int z = zones.tileZ(zone.top); z <= zones.tileZ(zone.bottom); z++) {
                stale.set(
                        z * ground.tilesAcross() + zones.tileX(zone.left),
                        z * ground.tilesAcross() + zones.tileX(zone.right) + 1);
            }
            grid.groundChanged(zone.left, zone.top, zone.right, zone.bottom);
        }
        if (confined != wasConfined) {
            grid.groundChanged(0, 0, map.width(), map.height());
        }
        for (int tile = stale.nextSetBit(0); tile >= 0; tile = stale.nextSetBit(tile + 1)) {
            paint(tile, zones);
            price(tile, zones);
        }
        stale.clear();
        settle(zones);
    }

    /** A floor takes walls away, and so can open a way that is shorter than the landmarks allow for. */
    private void settle(ZoneShapes zones) {
        grid.guideBy(zones.hasFloors() ? Landmarks.NONE : landmarks);
        grid.settle();
    }

    private boolean heeds(ZoneShape zone) {
        return switch (key.scope()) {
            case FLOORS -> zone.rule == Zone.Rule.FLOOR;
            case WALLS -> zone.changesWalls();
            case ALL -> zone.steers(key.agentClass());
        };
    }

    private void paint(int tile, ZoneShapes zones) {
        int left = tile % ground.tilesAcross() * TILE;
        int top = tile / ground.tilesAcross() * TILE;
        for (int row = top; row < top + TILE; row++) {
            long open = map.openCells(left, row);
            long allowed = confined ? 0 : -1L;
            long barred = maxRise == Float.POSITIVE_INFINITY ? 0 : steep(left, row);
            for (int i = 0; i < zones.countOver(tile); i++) {
                ZoneShape zone = zones.over(tile, i);
                if (row < zone.top || row > zone.bottom || !heeds(zone)) {
                    continue;
                }
                switch (zone.rule) {
                    case FLOOR -> open |= zone.holding(left, row, 0.5);
                    case ALLOWED -> allowed |= zone.covering(left, row);
                    case WALL, EXCLUDED, PIT -> barred |= zone.touching(left, row);
                    case NONE, COSTLY -> {}
                }
            }
            block[row - top] = open & allowed & ~barred;
        }
        ground.putTile(left / TILE, top / TILE, block);
    }

    private long steep(int left, int row) {
        long cells = 0;
        for (int column = left; row < map.height() && column < Math.min(map.width(), left + TILE); column++) {
            if (map.slope(column, row) > maxRise) {
                cells |= 1L << column;
            }
        }
        return cells;
    }

    /** Where costly zones overlap, the dearest counts. */
    private void price(int tile, ZoneShapes zones) {
        boolean any = key.scope() == Scope.ALL && map.hasCosts();
        for (int i = 0; i < zones.countOver(tile); i++) {
            any |= isCostly(zones.over(tile, i));
        }
        if (!any && !costly.get(tile)) {
            return;
        }
        costly.set(tile, any);
        int left = tile % ground.tilesAcross() * TILE;
        int top = tile / ground.tilesAcross() * TILE;
        for (int row = top; row < Math.min(map.height(), top + TILE); row++) {
            for (int i = 0; i < TILE; i++) {
                rowCosts[i] = Math.round(map.costOf(left + i, row) * NavGrid.PLAIN);
            }
            for (int i = 0; i < zones.countOver(tile); i++) {
                ZoneShape zone = zones.over(tile, i);
                for (long nodes = isCostly(zone) ? zone.holding(left, row, grid.offset()) : 0;
                        nodes != 0;
                        nodes &= nodes - 1) {
                    int node = Long.numberOfTrailingZeros(nodes);
                    rowCosts[node] = Math.max(rowCosts[node], zone.cost);
                }
            }
            for (int i = 0; i < Math.min(TILE, map.width() - left); i++) {
                grid.setCost(left + i, row, rowCosts[i]);
            }
        }
    }

    private boolean isCostly(ZoneShape zone) {
        return zone.rule == Zone.Rule.COSTLY && heeds(zone);
    }
}
