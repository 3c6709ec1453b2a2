package dev.tactus.systems.study;

import dev.tactus.components.map.Ground;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.study.CountingArea;
import dev.tactus.components.study.CountingLine;
import dev.tactus.components.study.Journey;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import org.joml.Vector2f;

/** Brings the counting lines and areas up to date with this tick's moves. */
final class CountSystem implements SerialSystem {
    static final Query WALKERS = Query.with(Journey.TYPE, PreviousPosition.TYPE, Position.TYPE, Velocity.TYPE);
    static final Query LINES = Query.with(CountingLine.TYPE, Position.TYPE);
    static final Query AREAS = Query.with(CountingArea.TYPE, Position.TYPE);

    @Override
    public void declare(Access access) {
        access.queries(WALKERS)
                .queries(LINES)
                .queries(AREAS)
                .writes(CountingLine.TYPE, CountingArea.TYPE)
                .reads(Ground.RESOURCE);
    }

    @Override
    public void update(Tick tick) {
        for (Cursor lines = tick.query(LINES); lines.next(); ) {
            for (int line = lines.from(); line < lines.to(); line++) {
                for (Cursor walkers = tick.query(WALKERS); walkers.next(); ) countCrossings(lines, line, walkers, tick);
            }
        }
        for (Cursor areas = tick.query(AREAS); areas.next(); ) {
            for (int area = areas.from(); area < areas.to(); area++) measure(areas, area, tick);
        }
    }

    private static void countCrossings(Rows lines, int line, Rows walkers, Tick tick) {
        double x = lines.read(Position.X)[line];
        double z = lines.read(Position.Z)[line];
        double alongX = lines.read(CountingLine.X)[line];
        double alongZ = lines.read(CountingLine.Z)[line];
        float[] fromX = walkers.read(PreviousPosition.X);
        float[] fromZ = walkers.read(PreviousPosition.Z);
        float[] toX = walkers.read(Position.X);
        float[] toZ = walkers.read(Position.Z);
        for (int i = walkers.from(); i < walkers.to(); i++) {
            double before = (fromX[i] - x) * alongZ - (fromZ[i] - z) * alongX;
            double after = (toX[i] - x) * alongZ - (toZ[i] - z) * alongX;
            if (before > 0 == after > 0) continue;
            double share = before / (before - after);
            double along = (fromX[i] + share * (toX[i] - fromX[i]) - x) * alongX
                    + (fromZ[i] + share * (toZ[i] - fromZ[i]) - z) * alongZ;
            if (along >= 0 && along <= alongX * alongX + alongZ * alongZ && isOnStorey(lines, line, walkers, i, tick)) {
                count(lines, line, after > 0, (tick.number() + share) * tick.seconds());
            }
        }
    }

    private static boolean isOnStorey(Rows counters, int counter, Rows walkers, int walker, Tick tick) {
        return !tick.read(Ground.RESOURCE).hasStoreys()
                || Math.abs(walkers.read(Position.Y)[walker] - counters.read(Position.Y)[counter]) < Body.USUAL_HEIGHT;
    }

    /** Between the first and the last of n crossings there are n - 1 gaps. */
    private static void count(Rows lines, int line, boolean isForward, double seconds) {
        int[] forward = lines.write(CountingLine.FORWARD);
        int[] backward = lines.write(CountingLine.BACKWARD);
        double[] first = lines.write(CountingLine.FIRST);
        double[] last = lines.write(CountingLine.LAST);
        first[line] = forward[line] + backward[line] == 0 ? seconds : Math.min(first[line], seconds);
        last[line] = Math.max(last[line], seconds);
        (isForward ? forward : backward)[line]++;
        int net = forward[line] - backward[line];
        double flow = last[line] > first[line] ? (net - Integer.signum(net)) / (last[line] - first[line]) : 0;
        lines.write(CountingLine.FLOW)[line] = flow;
        lines.write(CountingLine.SPECIFIC_FLOW)[line] =
                flow / Vector2f.length(lines.read(CountingLine.X)[line], lines.read(CountingLine.Z)[line]);
    }

    private static void measure(Rows areas, int area, Tick tick) {
        float x = areas.read(Position.X)[area];
        float z = areas.read(Position.Z)[area];
        float width = areas.read(CountingArea.WIDTH)[area];
        float depth = areas.read(CountingArea.DEPTH)[area];
        int count = 0;
        double speeds = 0;
        for (Cursor walkers = tick.query(WALKERS); walkers.next(); ) {
            float[] atX = walkers.read(Position.X);
            float[] atZ = walkers.read(Position.Z);
            for (int i = walkers.from(); i < walkers.to(); i++) {
                if (2 * Math.abs(atX[i] - x) > width
                        || 2 * Math.abs(atZ[i] - z) > depth
                        || !isOnStorey(areas, area, walkers, i, tick)) {
                    continue;
                }
                count++;
                speeds += Vector2f.length(walkers.read(Velocity.X)[i], walkers.read(Velocity.Z)[i]);
            }
        }
        areas.write(CountingArea.COUNT)[area] = count;
        areas.write(CountingArea.DENSITY)[area] = count / ((double) width * depth);
        areas.write(CountingArea.SPEED)[area] = speeds / Math.max(1, count);
    }
}
