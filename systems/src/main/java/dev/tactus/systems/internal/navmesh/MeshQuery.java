package dev.tactus.systems.internal.navmesh;

import dev.tactus.components.level.Zone;
import dev.tactus.components.map.NavMesh;
import dev.tactus.components.surface.Location;
import dev.tactus.components.surface.Mover;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.components.surface.RouteField;
import dev.tactus.components.surface.RouteSearch;
import dev.tactus.ecs.World;
import dev.tactus.systems.internal.faces.Edge;
import dev.tactus.systems.internal.faces.Face;
import dev.tactus.systems.internal.faces.FacePoint;
import dev.tactus.systems.internal.faces.Layer;
import dev.tactus.systems.internal.mesh.BakedMesh;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Answers for a mesh with its zones and links. A location's surface is its face in the mover's layer. */
public final class MeshQuery implements NavQuery {
    /** In metres. Routes are exact, so this is only how small a move is not worth planning for. */
    private static final float RESOLUTION = 0.1f;

    final MeshLevel level;
    final BakedMesh mesh;

    private final Probes probes = new Probes();

    public MeshQuery(MeshLevel level) {
        this.level = level;
        mesh = level.mesh;
    }

    @Nullable
    Layer layerOf(Mover mover) {
        if (mover.keptBy(this) instanceof Layer kept) return kept;
        Layer layer = level.layerFor(mover);
        mover.keep(this, layer);
        return layer;
    }

    @Override
    public float heightAt(float x, float y, float z) {
        return mesh.heightAt(x, y, z);
    }

    @Override
    public float heightAfter(float x, float y, float z, float toX, float toZ) {
        Face from = level.plain(Layer.Scope.BARE, 0).faceAt(mesh.localX(x), y, mesh.localZ(z));
        Probe probe = probes.take();
        Face end = from == null
                ? null
                : probe.faceAfter(from, mesh.localX(x), mesh.localZ(z), mesh.localX(toX), mesh.localZ(toZ), mesh.slack);
        probes.give(probe);
        return end == null ? heightAt(toX, y, toZ) : mesh.heightOn(end.floor, mesh.localX(toX), mesh.localZ(toZ));
    }

    @Override
    public float ceilingAt(float x, float y, float z, float distance) {
        return (float) (y + distance * mesh.solid.firstHit(mesh.localX(x), y, mesh.localZ(z), 0, distance, 0, false));
    }

    @Override
    public float highestStep() {
        return mesh.step;
    }

    @Override
    public boolean isFlat() {
        return false;
    }

    @Override
    public boolean hasStoreys() {
        return true;
    }

    @Override
    public float resolution() {
        return RESOLUTION;
    }

    /** Asking for the layers makes them, so that no tick has to. */
    @Override
    public boolean admits(Mover mover) {
        if (mover.keptBy(this) != null) return true;
        Layer layer = layerOf(mover);
        if (layer == null) return false;
        level.plain(Layer.Scope.BARE, layer.key.radius());
        level.plain(Layer.Scope.WALLS, 0);
        return true;
    }

    @Override
    public boolean locate(Mover mover, float x, float y, float z, Location into) {
        Layer layer = layerOf(mover);
        int floor = mesh.floorOpenTo(mesh.localX(x), y, mesh.localZ(z));
        if (layer == null || floor == BakedMesh.NONE) return false;
        Face face = layer.faceNear(floor, mesh.localX(x), mesh.localZ(z), layer.tolerance());
        if (face != null) into.set(x, mesh.heightOn(floor, mesh.localX(x), mesh.localZ(z)), z, face.id);
        return face != null;
    }

    @Override
    public boolean nearest(Mover mover, float x, float y, float z, Location into) {
        Layer layer = layerOf(mover);
        Probe probe = probes.take();
        boolean found = layer != null
                && probe.point.setNearest(
                        layer,
                        mesh.localX(x),
                        onLevel(x, y, z),
                        mesh.localZ(z),
                        Double.POSITIVE_INFINITY,
                        FacePoint.ANY);
        return answer(probe, found, into);
    }

    @Override
    public boolean connects(Mover mover, Location from, Location to) {
        Layer layer = layerOf(mover);
        return layer != null && layer.regions.leads(layer.face(from.surface).region, layer.face(to.surface).region);
    }

    @Override
    public boolean nearestReachable(Mover mover, Location from, float x, float y, float z, Location into) {
        Layer layer = layerOf(mover);
        Probe probe = probes.take();
        boolean found = layer != null
                && probe.nearest(
                        layer, layer.face(from.surface).region, mesh.localX(x), onLevel(x, y, z), mesh.localZ(z));
        return answer(probe, found, into);
    }

    @Override
    public boolean randomReachable(Mover mover, Location from, long bits, Location into) {
        Layer layer = layerOf(mover);
        if (layer == null) return false;
        Probe probe = probes.take();
        long more = HashCommon.murmurHash3(bits);
        probe.point.setRandom(
                layer,
                layer.face(from.surface).region,
                (bits >>> 11) * 0x1p-53,
                (more >>> 43) * 0x1p-21,
                (more >>> 22 & 0x1FFFFF) * 0x1p-21,
                (more & 0x1FFFFF) * 0x1p-21);
        return answer(probe, true, into);
    }

    /** The level of a world as it is now, for use outside the tick. */
    public static MeshQuery of(NavMesh mesh, World world) {
        MeshLevel level = new MeshLevel((BakedMesh) mesh, 0, 0);
        if (world.types().contains(Zone.TYPE)) level.follow(world);
        return new MeshQuery(level);
    }

    /** In square metres: those that a body cannot walk between. */
    public DoubleStream areas(Mover mover) {
        return Stream.ofNullable(layerOf(mover))
                .flatMapToDouble(
                        layer -> IntStream.range(0, layer.regions.count()).mapToDouble(layer.regions::area));
    }

    /** Some place of the largest area that a body can walk in. */
    public boolean largestArea(Mover mover, Location into) {
        Layer layer = layerOf(mover);
        if (layer == null || layer.regions.count() == 0) return false;
        Probe probe = probes.take();
        probe.point.setRandom(
                layer,
                IntStream.range(0, layer.regions.count())
                        .boxed()
                        .max(Comparator.comparingDouble(layer.regions::area))
                        .orElseThrow(),
                0,
                0,
                0.3,
                0.3);
        return answer(probe, true, into);
    }

    @Override
    public boolean isClear(Mover mover, float x, float y, float z, float toX, float toZ, float radius) {
        Layer layer = layerOf(mover);
        Face from = layer == null ? null : layer.ground.faceAt(mesh.localX(x), y, mesh.localZ(z));
        if (layer == null || from == null) return false;
        Probe probe = probes.take();
        boolean clear =
                probe.isClear(layer, from, mesh.localX(x), mesh.localZ(z), mesh.localX(toX), mesh.localZ(toZ), radius);
        probes.give(probe);
        return clear;
    }

    /** A body whose middle is where it may not be is stopped by walls alone. */
    @Override
    public void move(Mover mover, float x, float y, float z, Vector2f by) {
        if (isClear(mover, x, y, z, x + by.x, z + by.y, mover.radius())) return;
        Layer own = layerOf(mover);
        Layer layer = own != null && own.ground.faceAt(mesh.localX(x), y, mesh.localZ(z)) != null
                ? own.ground
                : level.plain(Layer.Scope.WALLS, 0);
        Face from = layer.faceAt(mesh.localX(x), y, mesh.localZ(z));
        if (from == null) {
            by.zero();
            return;
        }
        Probe probe = probes.take();
        probe.slide.move(layer, from, mesh.localX(x), mesh.localZ(z), mover.radius(), by);
        probes.give(probe);
    }

    @Override
    public void walls(Mover mover, float atX, float y, float atZ, float distance, WallSink sink) {
        Layer layer = layerOf(mover);
        double x = mesh.localX(atX);
        double z = mesh.localZ(atZ);
        Face from = layer == null ? null : layer.ground.faceAt(x, y, z);
        if (from == null) return;
        Probe probe = probes.take();
        probe.spread(from, x, z, x, z, distance, false);
        for (int i = 0; i < probe.walls.size(); i++) {
            Edge wall = probe.walls.get(i);
            if (wall.side(x, z) < 0 || wall.length() < 2 * mesh.slack) continue;
            sink.wall(mesh.worldX(wall.x), mesh.worldZ(wall.z), mesh.worldX(wall.next.x), mesh.worldZ(wall.next.z));
        }
        probes.give(probe);
    }

    @Override
    public double ray(float x0, float y0, float z0, float x1, float y1, float z1) {
        return level.firstHit(x0, y0, z0, x1, y1, z1);
    }

    @Override
    public double rayToWalls(float x0, float y0, float z0, float x1, float y1, float z1) {
        return level.firstWall(x0, y0, z0, x1, y1, z1);
    }

    @Override
    public boolean isVisible(float x0, float y0, float z0, float x1, float y1, float z1) {
        return level.isVisible(x0, y0, z0, x1, y1, z1);
    }

    @Override
    public boolean isPit(float x, float y, float z) {
        return level.hasZones() && level.isPit(x, y, z);
    }

    @Override
    public float slopeAt(float x, float y, float z) {
        int floor = mesh.floorAt(mesh.localX(x), y, mesh.localZ(z));
        return floor == BakedMesh.NONE ? 0 : mesh.slopeOn(floor, mesh.localX(x), mesh.localZ(z));
    }

    @Override
    public float costAt(Mover mover, float x, float y, float z) {
        Layer layer = level.hasZones() ? layerOf(mover) : null;
        Face face = layer == null ? null : layer.ground.faceAt(mesh.localX(x), y, mesh.localZ(z));
        return face == null ? 1 : face.cost;
    }

    @Override
    public boolean hasZones() {
        return level.hasZones();
    }

    @Override
    public boolean forbids(Mover mover, float atX, float y, float atZ) {
        Layer layer = layerOf(mover);
        float radius = mover.radius() - 4 * (float) mesh.slack;
        if (layer == null || isClear(mover, atX, y, atZ, atX, atZ, radius)) return false;
        // It lacks room. That is a zone's doing only if it would have room without them.
        Layer walls = level.plain(Layer.Scope.WALLS, 0);
        double x = mesh.localX(atX);
        double z = mesh.localZ(atZ);
        Face face = walls.faceAt(x, y, z);
        Probe probe = probes.take();
        boolean fits = face != null && probe.isClear(walls, face, x, z, x, z, radius);
        probes.give(probe);
        return fits;
    }

    @Override
    public boolean pointIn(long zone, float across, float down, Location into) {
        return level.pointOf(zone, across, down, into);
    }

    @Override
    public boolean isIn(long zone, float x, float y, float z) {
        return level.isIn(zone, x, y, z);
    }

    @Override
    public boolean wasEdited() {
        return !level.edits().isEmpty() || level.haveLinksChanged();
    }

    @Override
    public boolean mayHaveOpened(Mover mover) {
        return level.haveLinksChanged() || level.edits().open(mover.agentClass());
    }

    @Override
    public boolean touches(Mover mover, float x0, float z0, float x1, float z1, float distance) {
        return level.haveLinksChanged()
                || level.edits()
                        .touch(
                                mover.agentClass(),
                                mesh.localX(x0),
                                mesh.localZ(z0),
                                mesh.localX(x1),
                                mesh.localZ(z1),
                                distance);
    }

    @Override
    public RouteSearch newSearch(List<Mover> movers) {
        return new MeshPlanner(
                this,
                Wavefront.sizedFor(
                        movers.stream()
                                .filter(this::admits)
                                .flatMap(mover -> Stream.ofNullable(layerOf(mover)))
                                .toList(),
                        false));
    }

    @Override
    public RouteField newField(float range) {
        return new MeshField(this, Wavefront.sizedFor(level.layers(), true));
    }

    @Override
    public void reset() {
        // The level under it is restored.
    }

    /** The height that {@link Ground#LOWEST} stands for, or else the same. */
    float onLevel(float x, float y, float z) {
        return y < mesh.min().y() - mesh.headroom() ? heightAt(x, y, z) : y;
    }

    private boolean answer(Probe probe, boolean found, Location into) {
        if (found) probe.point.toWorld(mesh, into);
        probes.give(probe);
        return found;
    }
}
