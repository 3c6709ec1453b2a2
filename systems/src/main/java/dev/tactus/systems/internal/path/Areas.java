package dev.tactus.systems.internal.path;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The connected areas of a grid, joined from the parts of its tiles. An edit labels only its own tiles again. The numbers
 * depend on the cells alone, never on the edits that led to them.
 */
final class Areas {
    static final int NONE = -1;

    private static final int TILE = BitGrid.TILE;

    private final BitGrid cells;
    private final int across;
    private final Patch[] patches;
    private int[] areaOfPart = {};

    /** The parts sorted by area: each one's tile, its number there, and how many cells come before it. */
    private int[] tiles = {};

    private int[] parts = {};
    private int[] cellsBefore = {};

    /** Where each area begins in that order, with one more entry for the end. */
    private int[] firstOfArea = {};

    private int capacity;

    Areas(BitGrid cells) {
        this.cells = cells;
        across = cells.tilesAcross();
        patches = new Patch[across * cells.tilesDown()];
        Arrays.setAll(patches, tile -> new Patch(cells, tile % across, tile / across));
    }

    /** It rises when an edit outgrows the reserve. */
    int capacity() {
        return capacity + areaOfPart.length;
    }

    void update(BitSet changedTiles) {
        for (int tile = changedTiles.nextSetBit(0); tile >= 0; tile = changedTiles.nextSetBit(tile + 1)) {
            capacity -= patches[tile].capacity();
            patches[tile].label();
            capacity += patches[tile].capacity();
        }
        int total = 0;
        for (int tile = 0; tile < patches.length; tile++) {
            if (changedTiles.get(tile) || changedTiles.get(tile + 1) || changedTiles.get(tile + across)) {
                patches[tile].link(
                        (tile + 1) % across == 0 ? null : patches[tile + 1],
                        tile + across < patches.length ? patches[tile + across] : null);
            }
            patches[tile].firstPart = total;
            total += patches[tile].parts;
        }
        if (total + 2 > areaOfPart.length) {
            resize(2 * total + 64);
        }
        sortByArea(total, join(total));
    }

    int of(int cell) {
        int column = Cell.column(cell);
        int row = Cell.row(cell);
        if (!cells.isOpen(column, row)) {
            return NONE;
        }
        Patch patch = patches[row / TILE * across + column / TILE];
        return areaOfPart[patch.firstPart + patch.partAt(column % TILE, row % TILE)];
    }

    int size(int area) {
        return cellsBefore[firstOfArea[area + 1]] - cellsBefore[firstOfArea[area]];
    }

    int cell(int area, int index) {
        int rank = cellsBefore[firstOfArea[area]] + index;
        int found = Arrays.binarySearch(cellsBefore, firstOfArea[area], firstOfArea[area + 1], rank);
        int at = found >= 0 ? found : -found - 2;
        return patches[tiles[at]].cell(parts[at], rank - cellsBefore[at]);
    }

    /** The cell of {@code from}'s area that is nearest to a point. It looks at tiles in rings, until none can be nearer. */
    int nearest(int from, double column, double row) {
        int down = patches.length / across;
        int middleX = Math.max(0, Math.min(across - 1, (int) (column / TILE)));
        int middleZ = Math.max(0, Math.min(down - 1, (int) (row / TILE)));
        int best = from;
        for (int ring = 0;
                ring < Math.max(across, down) && (ring - 1.0) * TILE <= Math.sqrt(squaredDistance(best, column, row));
                ring++) {
            for (int z = Math.max(0, middleZ - ring); z <= Math.min(down - 1, middleZ + ring); z++) {
                int step = Math.abs(z - middleZ) == ring ? 1 : 2 * ring;
                for (int x = middleX - ring; x <= Math.min(across - 1, middleX + ring); x += step) {
                    if (x >= 0) {
                        best = nearestIn(patches[z * across + x], from, best, column, row);
                    }
                }
            }
        }
        return best;
    }

    private int nearestIn(Patch patch, int from, int soFar, double column, double row) {
        int best = soFar;
        double least = squaredDistance(best, column, row);
        double gap = Math.max(0, Math.max(patch.left - column, column - (patch.left + TILE - 1)));
        int area = of(from);
        for (int line = 0; line < TILE; line++) {
            if (gap * gap + (patch.top + line - row) * (patch.top + line - row) > least) {
                continue;
            }
            for (long rest = patch.word(line); rest != 0; rest &= ~Patch.firstRunOf(rest)) {
                int first = Long.numberOfTrailingZeros(rest);
                if (areaOfPart[patch.firstPart + patch.partAt(first, line)] != area) {
                    continue;
                }
                int last = first + Long.bitCount(Patch.firstRunOf(rest)) - 1;
                int cell = Cell.of(
                        patch.left + (int) Math.max(first, Math.min(last, Math.rint(column - patch.left))),
                        patch.top + line);
                double distance = squaredDistance(cell, column, row);
                if (distance > least || (distance == least && !isNearer(cell, best, from))) {
                    continue;
                }
                best = cell;
                least = distance;
            }
        }
        return best;
    }

    /** Ties go to the cell that is nearer to the start, so that a walker which stands on one of them stays. */
    private static boolean isNearer(int cell, int other, int from) {
        return squaredDistance(cell, Cell.column(from), Cell.row(from))
                < squaredDistance(other, Cell.column(from), Cell.row(from));
    }

    private static double squaredDistance(int cell, double column, double row) {
        return (Cell.column(cell) - column) * (Cell.column(cell) - column)
                + (Cell.row(cell) - row) * (Cell.row(cell) - row);
    }

    /** Union-find, in which a part's parent is an earlier part or itself. Returns how many areas there are. */
    private int join(int total) {
        for (int part = 0; part < total; part++) {
            areaOfPart[part] = part;
        }
        for (int tile = 0; tile < patches.length; tile++) {
            Patch patch = patches[tile];
            for (int link = 0; link < patch.allLinks; link += 2) {
                int one = root(patch.firstPart + patch.links[link]);
                int two = root(
                        patches[link < patch.eastLinks ? tile + 1 : tile + across].firstPart + patch.links[link + 1]);
                areaOfPart[Math.max(one, two)] = Math.min(one, two);
            }
        }
        int areas = 0;
        for (int part = 0; part < total; part++) {
            areaOfPart[part] = areaOfPart[part] == part ? areas++ : areaOfPart[areaOfPart[part]];
        }
        return areas;
    }

    private int root(int part) {
        int at = part;
        while (areaOfPart[at] != at) {
            at = areaOfPart[at] = areaOfPart[areaOfPart[at]];
        }
        return at;
    }

    /** A counting sort, whose counts are shifted by two places so that they end up as the areas' beginnings. */
    private void sortByArea(int total, int areas) {
        Arrays.fill(firstOfArea, 0, areas + 2, 0);
        for (int part = 0; part < total; part++) {
            firstOfArea[areaOfPart[part] + 2]++;
        }
        for (int area = 2; area < areas + 2; area++) {
            firstOfArea[area] += firstOfArea[area - 1];
        }
        for (int tile = 0; tile < patches.length; tile++) {
            for (int part = 0; part < patches[tile].parts; part++) {
                int at = firstOfArea[areaOfPart[patches[tile].firstPart + part] + 1]++;
                tiles[at] = tile;
                parts[at] = part;
            }
        }
        for (int at = 0; at < total; at++) {
            cellsBefore[at + 1] = cellsBefore[at] + patches[tiles[at]].size(parts[at]);
        }
    }

    private void resize(int length) {
        areaOfPart = new int[length];
        tiles = new int[length];
        parts = new int[length];
        cellsBefore = new int[length];
        firstOfArea = new int[length];
    }
}
