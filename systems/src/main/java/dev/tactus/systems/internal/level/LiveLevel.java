package dev.tactus.systems.internal.level;

import dev.tactus.components.character.Solids;
import dev.tactus.components.level.AppliesTo;
import dev.tactus.components.level.Level;
import dev.tactus.components.level.Link;
import dev.tactus.components.level.Vertex;
import dev.tactus.components.level.Zone;
import dev.tactus.components.map.Ground;
import dev.tactus.components.motion.Position;
import dev.tactus.components.surface.Location;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.ecs.tick.WorldView;

/**
 * A map of any kind with its zones and solids. A world's own holds them as of the start of the tick, and any number of systems
 * and threads can ask it at once.
 */
public abstract class LiveLevel implements Level {
    /** The very key that users have, so that the scheduler sees their reads beside the built-in writes. */
    public static final Resource<LiveLevel> RESOURCE = sharedKey();

    public static final Query ZONES = Query.with(Zone.TYPE, Position.TYPE, Vertex.LIST, AppliesTo.LIST);
    public static final Query LINKS = Query.with(Link.TYPE, Position.TYPE, AppliesTo.LIST);

    /** In metres: how high a ray on the ground goes. */
    private static final float WAIST = 1;

    final CellFrame frame;

    private final Ground ground;
    private final ZoneChanges edits;
    private final Solids solids;
    private ZoneShapes zones;
    private ZoneShapes earlier;

    /** A level without zones so far, and with room for this many. */
    protected LiveLevel(Ground ground, CellFrame frame, int zoneReserve) {
        this.ground = ground;
        this.frame = frame;
        zones = new ZoneShapes(frame, zoneReserve);
        earlier = new ZoneShapes(frame, zoneReserve);
        edits = new ZoneChanges(zoneReserve);
        solids = new Solids((float) (Math.max(frame.columns(), frame.rows()) * frame.cellSize()), zoneReserve);
    }

    public abstract boolean isVisible(float x0, float y0, float z0, float x1, float y1, float z1);

    public final double firstHit(float x0, float y0, float z0, float x1, float y1, float z1) {
        return Math.min(firstWall(x0, y0, z0, x1, y1, z1), solids().firstHit(x0, y0, z0, x1, y1, z1));
    }

    /** Likewise, through all solids. */
    public abstract double firstWall(float x0, float y0, float z0, float x1, float y1, float z1);

    /** Rebuilds what the {@link #edits} have changed. */
    protected abstract void repaint();

    /** Takes over a world's zones. Nobody may ask the level meanwhile. */
    public void follow(WorldView world) {
        earlier.read(world.query(ZONES));
        adopt();
    }

    /** What the last {@link #follow} found. */
    public final ZoneChanges edits() {
        return edits;
    }

    public final ZoneShapes zones() {
        return zones;
    }

    public final boolean hasZones() {
        return zones.count() > 0;
    }

    public final Solids solids() {
        return solids;
    }

    @Override
    public final boolean isVisible(float x0, float z0, float x1, float z1) {
        return isVisible(x0, lowest(x0, z0) + WAIST, z0, x1, lowest(x1, z1) + WAIST, z1);
    }

    @Override
    public final double firstHit(float x0, float z0, float x1, float z1) {
        return firstHit(x0, lowest(x0, z0) + WAIST, z0, x1, lowest(x1, z1) + WAIST, z1);
    }

    /** Takes a point by its shares of the box round a zone. Returns whether that lies in the zone, and false for one that is off or gone. */
    public final boolean pointOf(long zone, float across, float down, Location into) {
        ZoneShape shape = zones.of(zone);
        if (shape == null || !shape.pointAt(across, down, frame, into)) return false;
        into.y = ground.heightAt(into.x, shape.floor, into.z);
        return shape.reaches(into.y);
    }

    public final boolean isIn(long zone, float atX, float y, float atZ) {
        ZoneShape shape = zones.of(zone);
        return shape != null && shape.reaches(y) && shape.contains(frame.column(atX), frame.row(atZ));
    }

    @Override
    public final boolean isPit(float atX, float atZ) {
        return hasZones() && isPit(atX, lowest(atX, atZ), atZ);
    }

    /** One that has fallen in is still in it. */
    public final boolean isPit(float atX, float y, float atZ) {
        double x = frame.column(atX);
        double z = frame.row(atZ);
        for (int i = 0, tile = zones.tileAt(x, z); i < zones.countOver(tile); i++) {
            ZoneShape zone = zones.over(tile, i);
            if (zone.rule == Zone.Rule.PIT
                    && zone.isAround(x, z, 0)
                    && zone.meets(x, z, 0)
                    && zone.reaches(ground.heightAt(atX, y, atZ))) {
                return true;
            }
        }
        return false;
    }

    /** Version 1 has no heights. */
    @Override
    public final int version() {
        return 2;
    }

    @Override
    public void save(StateWriter out) {
        zones.save(out);
    }

    @Override
    public void load(StateReader in) {
        earlier.load(in);
        adopt();
        edits.clear();
    }

    /** A measure of all its storage, which rises whenever some grows. */
    protected long capacity() {
        return (long) zones.capacity() + earlier.capacity() + edits.capacity();
    }

    private float lowest(float x, float z) {
        return ground.heightAt(x, Ground.LOWEST, z);
    }

    /** Makes the zones that were just read the present ones, if they differ. */
    private void adopt() {
        edits.compare(zones, earlier);
        if (edits.isEmpty()) return;
        ZoneShapes fresh = earlier;
        earlier = zones;
        zones = fresh;
        zones.index();
        repaint();
    }

    @SuppressWarnings("unchecked") // Only this class is ever stored under it.
    private static Resource<LiveLevel> sharedKey() {
        return (Resource<LiveLevel>) (Resource<?>) Level.RESOURCE;
    }
}
