package dev.tactus.perf.internal.net;

import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.net.internal.frame.Interest;
import dev.tactus.net.internal.frame.ReplicationFrame;
import dev.tactus.net.model.Networked;
import dev.tactus.net.model.Priorities;
import dev.tactus.net.model.ReplicationSettings;
import dev.tactus.net.server.ReplicationPlugin;
import dev.tactus.perf.internal.work.Workload;
import dev.tactus.systems.motion.MotionPlugin;
import java.util.List;
import java.util.SplittableRandom;

/** 10,000 entities that move to and fro, of which about 360 are in range of each viewer, at the default priorities. */
abstract class MovingCrowd implements Workload {
    static final int COUNT = 10_000;
    static final int VIEWERS = 2000;
    static final int INTERVAL = 21;
    static final ReplicationSettings SETTINGS = ReplicationSettings.TYPE.defaults();
    static final Priorities RULE = SETTINGS.priorities();
    private static final float SIDE = 400;
    private static final int TICKS_ONE_WAY = 900;

    final ReplicationFrame frame = new ReplicationFrame(List.of(), SETTINGS.precision(), COUNT);
    final Interest interest = new Interest(COUNT, SETTINGS.maxKnown(), 1.1f, false);
    final long[] viewers = new long[VIEWERS];
    private final World world = builder().build();

    MovingCrowd(int interval) {
        spawn(world, viewers);
        interest.setRule(RULE.maxHigh(), RULE.highRadius(), RULE.lowRadius(), interval, true);
    }

    static WorldBuilder builder() {
        return World.builder()
                .plugin(new MotionPlugin())
                .plugin(new ReplicationPlugin())
                .system("turn", Phase.DECIDE, access -> access.writes(Velocity.TYPE), MovingCrowd::turn);
    }

    static void spawn(World world, long[] viewers) {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < COUNT; i++) {
            viewers[i % VIEWERS] = world.spawn(
                    new Networked(),
                    new Position(random.nextFloat(SIDE), 0, random.nextFloat(SIDE)),
                    new Velocity(random.nextFloat(-1, 1), 0, random.nextFloat(-1, 1)));
        }
    }

    private static void turn(Rows rows, Tick tick) {
        for (int i = rows.from(); tick.number() % TICKS_ONE_WAY == 0 && i < rows.to(); i++) {
            rows.write(Velocity.X)[i] *= -1;
            rows.write(Velocity.Z)[i] *= -1;
        }
    }

    final void step() {
        world.step();
        frame.capture(world, world.tick());
    }

    @Override
    public final void close() {
        world.close();
    }
}
