package dev.tactus.perf.internal.ik;

import dev.tactus.components.ik.Crouch;
import dev.tactus.components.ik.FootLock;
import dev.tactus.components.ik.FootOnGround;
import dev.tactus.components.ik.Grab;
import dev.tactus.components.ik.LookAt;
import dev.tactus.components.ik.PelvisOffset;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.map.Heights;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.rig.Animation;
import dev.tactus.components.rig.LoadedModule;
import dev.tactus.components.rig.PoseModule;
import dev.tactus.components.rig.Rigged;
import dev.tactus.components.rig.Rigs;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Rows;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.perf.internal.work.Workload;
import dev.tactus.systems.ik.Biped;
import dev.tactus.systems.ik.IkPlugin;
import java.util.Map;
import java.util.SplittableRandom;

/** A whole tick of bipeds that walk to and fro over hills, with six modifiers each or with none. The outcome is where their clips are. */
final class Bipeds implements Workload {
    static final int COUNT = 1000;
    private static final int TICKS_ONE_WAY = 600;
    private static final Query WALKERS = Query.with(Animation.TYPE);

    private final GridMap map = GridMap.of(128, 128, (column, row) -> false).withHeights(Heights.hills(3, 2.5f, 12));
    private final World world;

    Bipeds(boolean modified) {
        PoseModule six = PoseModule.of(
                FootLock.LIST.defaults(),
                FootOnGround.LIST.defaults(),
                new Crouch(0.1f, 10),
                PelvisOffset.LIST.defaults(),
                new Grab(Symbol.of("rightHand"), 64, 2, 64, Entities.NONE, false),
                new LookAt(64, 2, 64, Entities.NONE, false, 60));
        Prefab biped = Prefab.named("biped").with(Rigged.TYPE, Velocity.TYPE);
        biped = modified ? biped.with(new LoadedModule("six")) : biped;
        world = World.builder()
                .plugin(new IkPlugin())
                .resource(GridMap.RESOURCE, map)
                .resource(Rigs.RESOURCE, new Rigs(Map.of("biped", Biped.rig()), Map.of("six", six)))
                .system("walk", Phase.MOVE, access -> access.writes(Position.TYPE, Velocity.TYPE), this::walk)
                .prefab(biped, COUNT)
                .build();
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < COUNT; i++) {
            long entity = world.spawn(biped);
            world.set(entity, new Position(random.nextFloat(30, 98), 0, random.nextFloat(30, 98)));
            world.set(entity, new Velocity(random.nextFloat(-1, 1), 0, 1));
            world.set(entity, Animation.TIME, random.nextFloat());
        }
        // The JIT needs longer for a whole world than the harness's warm-up gives it.
        while (world.tick() < TICKS_ONE_WAY) {
            world.step();
        }
    }

    private void walk(Rows rows, Tick tick) {
        float[] x = rows.read(Position.X);
        float[] y = rows.write(Position.Y);
        float[] z = rows.read(Position.Z);
        for (int i = rows.from(), end = rows.to(); i < end; i++) {
            y[i] = map.heightAt(x[i], z[i]);
            if ((tick.number() + i) % TICKS_ONE_WAY == 0) {
                rows.write(Velocity.X)[i] *= -1;
                rows.write(Velocity.Z)[i] *= -1;
            }
        }
    }

    @Override
    public void run() {
        world.step();
    }

    @Override
    public double outcome() {
        double sum = 0;
        for (Cursor rows = world.query(WALKERS); rows.next(); ) {
            for (int i = rows.from(); i < rows.to(); i++) {
                sum += rows.read(Animation.TIME)[i];
            }
        }
        return sum;
    }

    @Override
    public void close() {
        world.close();
    }
}
