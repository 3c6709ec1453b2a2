package dev.tactus.systems.rewind;

import dev.tactus.components.rewind.Hitbox;
import dev.tactus.components.surface.NavQuery;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.State;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.WorldView;
import java.util.stream.Stream;
import org.joml.Vector3f;

/**
 * The {@link Hitbox}es and solids of the last ticks. Any number of threads can cast at once, and none allocates. It is state, so a cast replays.
 *
 * <pre>{@code
 * Cast shot = tick.scratch(Cast.SCRATCH).from(player, x, y, z).along(dx, dy, dz, 50, 0);
 * tick.read(Rewind.RESOURCE).cast(shot, tick.get(player, ViewTime.TICK), tick);
 * }</pre>
 */
public final class Rewind implements State {
    public static final Resource<Rewind> RESOURCE = Resource.workingState("tactus.rewind", Rewind.class);

    final float seconds;
    private final int capacity;
    private Shapes[] ticks = {};
    private long newest = -1;

    Rewind(float seconds, int capacity) {
        this.seconds = seconds;
        this.capacity = capacity;
    }

    /** Declares what a system needs to cast.  */
    public static Access declare(Access access) {
        return access.reads(RESOURCE).reads(NavQuery.RESOURCE).uses(Cast.SCRATCH);
    }

    /**
     * Finds the first body, hit capsule, solid or wall in the way. Walls are as they are now, and stop a sphere's middle.
     *
     * @param seenAt a tick of the world, with a fraction. It is cut to what is kept, and 0 is the end of the last tick
     */
    public void cast(Cast cast, double seenAt, WorldView world) {
        Vector3f from = cast.start;
        cast.share = world.read(NavQuery.RESOURCE)
                .rayToWalls(from.x, from.y, from.z, from.x + cast.way.x, from.y + cast.way.y, from.z + cast.way.z);
        cast.target = Entities.NONE;
        cast.part = Shapes.BODY;
        if (newest < 0) return;
        double moment = seenAt > 0
                ? Math.max((double) newest - ticks.length + 1, Math.min((double) newest, seenAt))
                : (double) newest;
        long earlier = (long) moment;
        while (of(earlier).tick != earlier) earlier++;
        of(earlier).cast(cast, of(Math.min(newest, earlier + 1)), (float) Math.max(0, moment - (double) earlier));
    }

    /** The shapes of a new tick, in the place of the oldest of so many before it. */
    Shapes begin(long tick, int before) {
        keep(before + 1);
        newest = tick;
        of(tick).begin(tick);
        return of(tick);
    }

    @Override
    public void save(StateWriter out) {
        out.writeLong(newest);
        out.writeInt(ticks.length);
        for (Shapes each : ticks) each.save(out);
    }

    @Override
    public void load(StateReader in) {
        long last = in.readLong();
        keep(in.readCount());
        for (Shapes each : ticks) each.load(in);
        newest = last >= 0 && ticks.length > 0 && of(last).tick == last ? last : -1;
    }

    private Shapes of(long tick) {
        return ticks[(int) (tick % ticks.length)];
    }

    private void keep(int count) {
        if (ticks.length != count) {
            ticks = Stream.generate(() -> new Shapes(capacity)).limit(count).toArray(Shapes[]::new);
        }
    }
}
