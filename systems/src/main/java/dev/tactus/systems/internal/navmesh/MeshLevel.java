package dev.tactus.systems.internal.navmesh;

import dev.tactus.components.level.Zone;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.surface.Mover;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.ecs.tick.WorldView;
import dev.tactus.systems.internal.faces.Layer;
import dev.tactus.systems.internal.faces.Links;
import dev.tactus.systems.internal.level.CellFrame;
import dev.tactus.systems.internal.level.LiveLevel;
import dev.tactus.systems.internal.level.ZoneChanges;
import dev.tactus.systems.internal.level.ZoneShape;
import dev.tactus.systems.internal.mesh.BakedMesh;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A mesh as zones and links have changed it. Zones are measured in cells of a metre from its origin, and so in its own coordinates. */
public final class MeshLevel extends LiveLevel {
    /** In metres. A route is for a radius that is rounded up to this, so that bodies of many sizes share few layers. */
    private static final float GRAIN = 0.05f;

    private static final float HEIGHT_GRAIN = 0.1f;

    /** In metres: the greatest radius. */
    public static final int WIDEST = 64;

    private static final ZoneChanges.Area EVERYWHERE = (left, top, right, bottom) -> true;

    final BakedMesh mesh;

    private final Links links;
    private final int zoneReserve;

    /** Each is made when it is first asked for, after its ground. Two threads may both make one, and the first to finish is kept. */
    private final AtomicReference<Layer[]> layers = new AtomicReference<>(new Layer[0]);

    public MeshLevel(BakedMesh mesh, int zoneReserve, int linkReserve) {
        super(mesh, frameOf(mesh), zoneReserve);
        this.mesh = mesh;
        this.zoneReserve = zoneReserve;
        links = new Links(linkReserve);
    }

    @Override
    public GridMap map() {
        throw new IllegalStateException(
                "this level is a mesh, and has no grid; read NavMesh.RESOURCE, or ask NavQuery");
    }

    @Override
    public void follow(WorldView world) {
        links.read(world.query(LINKS));
        super.follow(world);
        if (edits().isEmpty() && links.haveChanged()) update(false);
    }

    @Override
    public void save(StateWriter out) {
        links.save(out);
        super.save(out);
    }

    @Override
    public void load(StateReader in) {
        links.load(in);
        super.load(in);
        update(false);
        links.settle();
    }

    @Override
    public boolean isVisible(float x0, float y0, float z0, float x1, float y1, float z1) {
        // From the same end both ways round, so that rounding gives one answer.
        boolean forth = x0 != x1 ? x0 < x1 : z0 != z1 ? z0 < z1 : y0 < y1;
        return forth ? isClear(x0, y0, z0, x1, y1, z1) : isClear(x1, y1, z1, x0, y0, z0);
    }

    @Override
    public double firstWall(float x0, float y0, float z0, float x1, float y1, float z1) {
        return firstWall(x0, y0, z0, x1, y1, z1, false);
    }

    @Override
    protected void repaint() {
        update(true);
    }

    @Override
    protected long capacity() {
        long capacity = super.capacity() + links.capacity();
        for (Layer layer : Objects.requireNonNull(layers.get())) {
            capacity += layer.faceIds() + layer.edgeIds() + layer.gateIds();
        }
        return capacity;
    }

    List<Layer> layers() {
        return List.of(Objects.requireNonNull(layers.get()));
    }

    /** Whether this tick's edits may have changed a mover's layer. */
    boolean hasChangedFor(Mover mover) {
        return links.haveChanged() || edits().touch(mover.agentClass(), EVERYWHERE);
    }

    boolean haveLinksChanged() {
        return links.haveChanged();
    }

    /** Null for a body that is too wide for any level. */
    @Nullable
    Layer layerFor(Mover mover) {
        if (!(mover.radius() <= WIDEST)) return null;
        float grain = mover.radius() <= 1 ? GRAIN : GRAIN * (float) Math.ceil(mover.radius());
        float radius = mover.radius() <= 0 ? 0 : grain * (float) Math.max(1, Math.ceil(mover.radius() / grain - 1e-4));
        if (!mover.heedsZones()) return plain(Layer.Scope.WALLS, radius);
        float height = mover.height() > mesh.headroom()
                ? HEIGHT_GRAIN * (float) Math.ceil(mover.height() / HEIGHT_GRAIN - 1e-4)
                : 0;
        return layer(
                Layer.Scope.ALL, mover.agentClass(), radius, height, mover.maxSlope() < 90 ? mover.maxSlope() : 90);
    }

    /** For bodies that heed few zones or none, and fit on any floor. */
    Layer plain(Layer.Scope scope, float radius) {
        return layer(scope, 0, radius, 0, 90);
    }

    private Layer layer(Layer.Scope scope, int agentClass, float radius, float height, float maxSlope) {
        while (true) {
            for (Layer layer : Objects.requireNonNull(layers.get())) {
                if (layer.key.is(scope, agentClass, radius, height, maxSlope)) return layer;
            }
            Layer ground = radius > 0 ? layer(scope, agentClass, 0, height, maxSlope) : null;
            add(new Layer(
                    new Layer.Key(scope, agentClass, radius, height, maxSlope),
                    mesh,
                    this,
                    links,
                    ground,
                    zoneReserve));
        }
    }

    private void add(Layer made) {
        layers.updateAndGet(known -> Stream.of(known).anyMatch(layer -> layer.key.equals(made.key))
                ? known
                : Stream.concat(Stream.of(known), Stream.of(made)).toArray(Layer[]::new));
    }

    private void update(boolean zonesChanged) {
        for (Layer layer : Objects.requireNonNull(layers.get())) layer.update(links, zonesChanged);
    }

    private boolean isClear(float x0, float y0, float z0, float x1, float y1, float z1) {
        return solids().firstHit(x0, y0, z0, x1, y1, z1) > 1 && firstWall(x0, y0, z0, x1, y1, z1, true) > 1;
    }

    private double firstWall(float x0, float y0, float z0, float x1, float y1, float z1, boolean any) {
        double x = mesh.localX(x0);
        double z = mesh.localZ(z0);
        double first = mesh.solid.firstHit(x, y0, z, (double) x1 - x0, (double) y1 - y0, (double) z1 - z0, any);
        for (int i = 0; i < zones().count(); i++) {
            ZoneShape zone = zones().get(i);
            if (zone.rule == Zone.Rule.WALL) {
                first = Math.min(first, zone.firstHit(x, y0, z, mesh.localX(x1), y1, mesh.localZ(z1)));
            }
        }
        return first;
    }

    private static CellFrame frameOf(BakedMesh mesh) {
        return new CellFrame(
                mesh.originX,
                mesh.originZ,
                1,
                (int) mesh.localX(mesh.max().x()) + 1,
                (int) mesh.localZ(mesh.max().z()) + 1);
    }
}
