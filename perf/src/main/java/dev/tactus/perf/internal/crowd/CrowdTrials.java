package dev.tactus.perf.internal.crowd;

import dev.tactus.perf.internal.crowd.Venue.Rectangle;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/** The standard trials of a crowd. The corner and the hall are tests 6 and 9 of the RiMEA guideline. */
final class CrowdTrials {
    /** In metres: the x of the far side of the wall that a door is in. */
    public static final double DOOR = 10.4;

    private CrowdTrials() {}

    /** The density that a corridor had, in persons a square metre, and their mean speed along it. */
    public record Passage(double density, double speed) {}

    /** Kladek's formula, with the constants of Weidmann, "Transporttechnik der Fussgänger", 1993. */
    public static double weidmann(double density) {
        return 1.34 * (1 - Math.exp(-1.913 * (1 / density - 1 / 5.4)));
    }

    /** A corridor of 4 m, filled over 70 m. It is measured in the middle from 5 to 20 s, before the crowd's ends are felt there. */
    public static Passage corridor(Walkers walkers, double density) {
        Trajectories run = new Venue(walkers, 140, 4, 0.2)
                .floor(0, 0, 140, 4)
                .group(
                        (int) Math.round(density * 4 * 70),
                        new Rectangle(0, 0, 70, 4),
                        new Rectangle(139, 0.3, 139, 3.7))
                .run(20);
        DoubleSummaryStatistics steps = IntStream.range(run.tickAt(5), run.lastTick())
                .boxed()
                .flatMapToDouble(tick -> run.present(tick)
                        .filter(walker -> run.x(tick, walker) >= 30 && run.x(tick, walker) < 50)
                        .mapToDouble(walker -> run.x(tick + 1, walker) - run.x(tick, walker)))
                .summaryStatistics();
        return new Passage(
                steps.getCount() / (80.0 * (run.lastTick() - run.tickAt(5))), steps.getAverage() * walkers.rate());
    }

    /** People leave a room of 10 by 12 m through a wall of 0.4 m, by a door whose northern edge is this far along it. */
    public static Trajectories room(Walkers walkers, int people, double edge, double width) {
        return new Venue(walkers, 40, 12, 0.2)
                .floor(0, 0, 10, 12)
                .floor(10, edge, DOOR, edge + width)
                .floor(DOOR, 0, 40, 12)
                .exit(new Rectangle(16, 0, 18, 12))
                .group(people, new Rectangle(0.4, 0.4, 9.6, 11.6), new Rectangle(35, 1, 39, 11))
                .run(600);
    }

    /** In persons a second, from the 20th to the 180th of 200, through a door in the middle of the wall. */
    public static double doorFlow(Walkers walkers, double width) {
        double[] out =
                room(walkers, 200, 6 - 0.2 * Math.round(width / 0.4), width).crossings(DOOR);
        return out.length < 200 ? 0 : 160 / (out[179] - out[19]);
    }

    /** The longest wait for the next to come through a door, in seconds. It is infinite if some never do. */
    public static double longestPause(Trajectories room) {
        double[] out = room.crossings(DOOR);
        if (out.length < room.walkers()) return Double.POSITIVE_INFINITY;
        return IntStream.range(1, out.length)
                .mapToDouble(i -> out[i] - out[i - 1])
                .max()
                .orElse(0);
    }

    /** Two groups of 40 swap two rooms of 10 by 12 m through a door of 1.2 m. */
    public static Trajectories swap(Walkers walkers) {
        Rectangle west = new Rectangle(0.5, 1, 6, 11);
        Rectangle east = new Rectangle(14.4, 1, 19.9, 11);
        return new Venue(walkers, 20.4, 12, 0.2)
                .floor(0, 0, 10, 12)
                .floor(10, 5.4, DOOR, 6.6)
                .floor(DOOR, 0, 20.4, 12)
                .group(40, west, east)
                .group(40, east, west)
                .run(240);
    }

    /** Two streams of 1.5 persons a second meet in a corridor of 4 by 30 m, for a minute. */
    public static Trajectories counterFlow(Walkers walkers) {
        return new Venue(walkers, 80, 4, 0.2)
                .floor(0, 0, 80, 4).exit(new Rectangle(18, 0, 20, 4)).exit(new Rectangle(60, 0, 62, 4)).stream(
                                90, 1.5, new Rectangle(22, 0, 25, 4), new Rectangle(79, 0.3, 79, 3.7))
                        .stream(90, 1.5, new Rectangle(55, 0, 58, 4), new Rectangle(1, 0.3, 1, 3.7))
                        .run(240);
    }

    /**
     * Of the pairs that are within 4 m along the corridor and 0.3 m across it, the share that go the same way, from 30 to 60 s. It is a half
     * for a mixed crowd, and 1 for perfect lanes.
     */
    public static double laneOrder(Trajectories run) {
        return IntStream.range(30, 60)
                .map(run::tickAt)
                .boxed()
                .flatMapToDouble(tick -> run.present(tick)
                        .filter(one -> Math.abs(run.x(tick, one) - 40) < 8)
                        .boxed()
                        .flatMapToDouble(one -> run.present(tick)
                                .filter(other -> other != one
                                        && Math.abs(run.x(tick, one) - run.x(tick, other)) < 4
                                        && Math.abs(run.z(tick, one) - run.z(tick, other)) < 0.3)
                                .mapToDouble(other -> isEastbound(run, one) == isEastbound(run, other) ? 1 : 0)))
                .average()
                .orElse(Double.NaN);
    }

    /** Whether it began in the western half of the level. */
    static boolean isEastbound(Trajectories run, int walker) {
        return IntStream.rangeClosed(0, run.lastTick())
                        .mapToDouble(tick -> run.x(tick, walker))
                        .filter(Double::isFinite)
                        .findFirst()
                        .orElse(0)
                < run.venue.whole().right() / 2;
    }

    /** Twenty go round a corner, in a passage of 2 m. */
    public static Trajectories corner(Walkers walkers) {
        return new Venue(walkers, 12, 14, 0.2)
                .floor(0, 12, 12, 14)
                .floor(10, 0, 12, 14)
                .exit(new Rectangle(10, 0, 12, 2))
                .evacuees(20, new Rectangle(0, 12, 6, 14))
                .run(120);
    }

    /** People leave a hall of 30 by 20 m by doors of 1 m: two in its northern wall, and with four also two in its southern one. */
    public static Trajectories hall(Walkers walkers, int people, int exits) {
        Venue hall = new Venue(walkers, 30, 28, 0.2).floor(0, 4, 30, 24);
        for (int exit = 0; exit < exits; exit++) {
            double x = exit % 2 == 0 ? 7 : 22;
            double z = exit < 2 ? 0 : 24.4;
            hall.floor(x, z - 0.4, x + 1, z + 4)
                    .floor(x - 2, z, x + 3, z + 3.6)
                    .exit(exit < 2 ? new Rectangle(x - 2, 0, x + 3, 2) : new Rectangle(x - 2, 26, x + 3, 28));
        }
        return hall.evacuees(people, new Rectangle(0, 4, 30, 24)).run(900);
    }

    /** Each goes to the place opposite on a circle that has room for all. */
    public static Trajectories circle(Walkers walkers, int people) {
        double radius = Math.max(5, people * walkers.radius() / 2);
        double side = 2 * Math.ceil(radius) + 10;
        Venue ground = new Venue(walkers, side, side, 1).floor(0, 0, side, side);
        for (int i = 0; i < people; i++) {
            double x = radius * Math.cos(2 * Math.PI * i / people);
            double z = radius * Math.sin(2 * Math.PI * i / people);
            ground.group(1, Rectangle.point(side / 2 + x, side / 2 + z), Rectangle.point(side / 2 - x, side / 2 - z));
        }
        return ground.run(400);
    }

    /** Two swap the ends of a closed corridor of 20 cells, which is one body wide and has a bay at one of them. */
    public static Trajectories bay(Walkers walkers, int column) {
        double cell = Math.round(walkers.radius() * 30) / 10.0;
        Rectangle west = Rectangle.point(0.5 * cell, 1.5 * cell);
        Rectangle east = Rectangle.point(19.5 * cell, 1.5 * cell);
        return new Venue(walkers, 20 * cell, 2 * cell, cell)
                .floor(0, cell, 20 * cell, 2 * cell)
                .floor(column * cell, 0, (column + 1) * cell, cell)
                .group(1, west, east)
                .group(1, east, west)
                .run(200);
    }
}
