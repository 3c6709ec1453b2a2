package dev.tactus.perf.internal.crowd;

import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;

/** Where each walker was in each tick of a run. Trials are judged by this alone, and not by the world's own metrics. */
final class Trajectories {
    final Venue venue;
    private final Walkers walkers;

    /** By tick, and then by walker: x and z side by side. They are NaN while a walker is not in the world. */
    private final List<float[]> frames = new ArrayList<>();

    private final long[] entities;

    private Trajectories(Walkers walkers, long[] entities, Venue venue) {
        this.walkers = walkers;
        this.entities = entities;
        this.venue = venue;
    }

    /** It ends early when all have come, and nothing has moved for three seconds. */
    static Trajectories of(World world, Walkers walkers, int ticks, Venue venue) {
        LongArrayList all = new LongArrayList();
        for (Cursor rows = world.query(Query.with(Walker.TYPE).optional(Disabled.TYPE)); rows.next(); ) {
            all.addElements(all.size(), rows.entities(), rows.from(), rows.to() - rows.from());
        }
        Trajectories run = new Trajectories(walkers, all.toLongArray(), venue);
        run.note(world);
        for (int still = 0; world.tick() < ticks && still < 3 * walkers.rate(); ) {
            world.step();
            run.note(world);
            int last = run.frames.size() - 1;
            still = Arrays.equals(run.frames.get(last), run.frames.get(last - 1)) ? still + 1 : 0;
        }
        return run;
    }

    private void note(World world) {
        float[] frame = new float[2 * entities.length];
        for (int i = 0; i < entities.length; i++) {
            boolean present = world.isAlive(entities[i]) && !world.has(entities[i], Disabled.TYPE);
            frame[2 * i] = present ? world.get(entities[i], Position.X) : Float.NaN;
            frame[2 * i + 1] = present ? world.get(entities[i], Position.Z) : Float.NaN;
        }
        frames.add(frame);
    }

    public int walkers() {
        return entities.length;
    }

    public int lastTick() {
        return frames.size() - 1;
    }

    public int tickAt(double seconds) {
        return Math.min(lastTick(), (int) Math.round(seconds * walkers.rate()));
    }

    public float x(int tick, int walker) {
        return frames.get(tick)[2 * walker];
    }

    public float z(int tick, int walker) {
        return frames.get(tick)[2 * walker + 1];
    }

    public IntStream present(int tick) {
        return IntStream.range(0, walkers()).filter(walker -> !Float.isNaN(x(tick, walker)));
    }

    /** When each walker's middle first crossed a line of equal x, from either side, in seconds and in order. */
    public double[] crossings(double line) {
        return IntStream.range(0, walkers())
                .flatMap(walker -> IntStream.rangeClosed(1, lastTick())
                        .filter(tick -> (x(tick - 1, walker) - line) * (x(tick, walker) - line) <= 0)
                        .limit(1))
                .mapToDouble(this::seconds)
                .sorted()
                .toArray();
    }

    /** When the last moved or left, or infinity if that is the end of the run. */
    public double secondsUntilStill() {
        int tick = lastTick();
        while (tick > 0 && Arrays.equals(frames.get(tick), frames.get(tick - 1))) tick--;
        return tick > lastTick() - walkers.rate() ? Double.POSITIVE_INFINITY : seconds(tick);
    }

    /** The least distance between two middles in any tick, as a share of their radii together. It is at most 2. */
    public double closest() {
        double least = 4 * walkers.radius();
        for (int tick = 0; tick <= lastTick(); tick++) {
            int now = tick;
            int[] order = present(tick).toArray();
            IntArrays.quickSort(order, (one, other) -> Float.compare(x(now, one), x(now, other)));
            for (int i = 0; i < order.length; i++) {
                for (int j = i + 1; j < order.length && x(now, order[j]) - x(now, order[i]) < least; j++) {
                    least = Math.min(
                            least,
                            Vector2d.distance(x(now, order[i]), z(now, order[i]), x(now, order[j]), z(now, order[j])));
                }
            }
        }
        return least / (2 * walkers.radius());
    }

    /** In how many ticks some point of a body's rim, or the middle of its step, was off the floor. */
    public long ticksInWalls() {
        return IntStream.rangeClosed(1, lastTick())
                .filter(tick -> present(tick).anyMatch(walker -> isInWall(tick, walker)))
                .count();
    }

    private boolean isInWall(int tick, int walker) {
        double rim = 0.99 * walkers.radius();
        double midX = (x(tick - 1, walker) + x(tick, walker)) / 2;
        double midZ = (z(tick - 1, walker) + z(tick, walker)) / 2;
        return (!Double.isNaN(midX) && !venue.isFloor(midX, midZ))
                || IntStream.range(0, 16)
                        .anyMatch(step -> !venue.isFloor(
                                x(tick, walker) + rim * Math.cos(step * Math.PI / 8),
                                z(tick, walker) + rim * Math.sin(step * Math.PI / 8)));
    }

    double seconds(int tick) {
        return (double) tick / walkers.rate();
    }
}
