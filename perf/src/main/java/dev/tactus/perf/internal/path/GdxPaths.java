package dev.tactus.perf.internal.path;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.tactus.components.map.GridMap;
import dev.tactus.perf.internal.work.Workload;
import dev.tactus.scenarios.formats.maps.PathQuery;
import dev.tactus.systems.internal.path.Cell;
import java.util.ArrayList;
import java.util.List;

/** The indexed A* of gdx-ai, on a graph whose connections are built beforehand, with the octile heuristic.
 * The outcome is the length of its paths, and 1 for each query without one.
 */
final class GdxPaths implements Workload, IndexedGraph<GdxPaths.Tile> {
    private static final float DIAGONAL = (float) Math.sqrt(2);
    private static final Heuristic<Tile> OCTILE = (from, to) -> {
        int across = Math.abs(from.column - to.column);
        int down = Math.abs(from.row - to.row);
        return Math.max(across, down) + (DIAGONAL - 1) * Math.min(across, down);
    };

    private final List<PathQuery> queries;
    private final Tile[][] tiles;
    private final IndexedAStarPathFinder<Tile> finder;
    private final DefaultGraphPath<Tile> path = new DefaultGraphPath<>();
    private int count;
    private double total;

    static final class Tile {
        final int column;
        final int row;
        final int index;
        final Array<Connection<Tile>> moves = new Array<>(8);

        Tile(int column, int row, int index) {
            this.column = column;
            this.row = row;
            this.index = index;
        }
    }

    private record Move(Tile getFromNode, Tile getToNode, float getCost) implements Connection<Tile> {}

    GdxPaths(GridMap map, List<PathQuery> queries) {
        this.queries = queries;
        tiles = new Tile[map.height()][map.width()];
        List<Tile> open = new ArrayList<>();
        for (int row = 0; row < map.height(); row++) {
            for (int column = 0; column < map.width(); column++) {
                if (map.isBlocked(column, row)) {
                    continue;
                }
                tiles[row][column] = new Tile(column, row, count++);
                open.add(tiles[row][column]);
            }
        }
        for (Tile tile : open) {
            connect(map, tile);
        }
        finder = new IndexedAStarPathFinder<>(this);
    }

    private void connect(GridMap map, Tile from) {
        for (int row = from.row - 1; row <= from.row + 1; row++) {
            for (int column = from.column - 1; column <= from.column + 1; column++) {
                boolean blocked = map.isBlocked(column, row)
                        || map.isBlocked(from.column, row)
                        || map.isBlocked(column, from.row);
                if (blocked || tiles[row][column] == from) {
                    continue;
                }
                from.moves.add(
                        new Move(from, tiles[row][column], column != from.column && row != from.row ? DIAGONAL : 1));
            }
        }
    }

    @Override
    public void run() {
        for (PathQuery query : queries) {
            path.clear();
            if (!finder.searchNodePath(tileOf(query.from()), tileOf(query.to()), OCTILE, path)) {
                total++;
            }
            for (int i = 1; i < path.getCount(); i++) {
                total += OCTILE.estimate(path.get(i - 1), path.get(i));
            }
        }
    }

    private Tile tileOf(int cell) {
        return tiles[Cell.row(cell)][Cell.column(cell)];
    }

    @Override
    public double outcome() {
        return total;
    }

    @Override
    public int getIndex(Tile tile) {
        return tile.index;
    }

    @Override
    public int getNodeCount() {
        return count;
    }

    @Override
    public Array<Connection<Tile>> getConnections(Tile tile) {
        return tile.moves;
    }
}
