package dev.tactus.systems.rewind;

import dev.tactus.components.motion.Position;
import dev.tactus.components.rewind.Hitbox;
import dev.tactus.components.rewind.RewindSettings;
import dev.tactus.components.rewind.SetViewTime;
import dev.tactus.components.rewind.Shot;
import dev.tactus.components.rewind.ShotEnded;
import dev.tactus.components.rewind.ViewTime;
import dev.tactus.components.rig.Rigged;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.systems.hierarchy.Skeletons;
import dev.tactus.systems.level.LevelPlugin;
import java.util.List;
import org.joml.Vector3f;

/** Keeps the {@link Rewind} and each {@link ViewTime}, and answers each {@link Shot} in the input phase. It needs a map. */
public final class RewindPlugin implements Plugin {

    /** For how many hit capsules a rigged entity has room from the start, and for how many shots a tick. */
    private static final int USUAL_CAPSULES = 16;

    private static final int USUAL_SHOTS = 256;
    private static final Reason HITS = Reason.of("tactus.shot-hits", "hits {}, as it was {} ticks ago");

    public RewindPlugin() {}

    @Override
    public String name() {
        return "rewind";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(RewindSettings.TYPE, Hitbox.TYPE, ViewTime.TYPE, SetViewTime.TYPE, Shot.TYPE);
    }

    @Override
    public List<Plugin> requires() {
        return List.of(new LevelPlugin());
    }

    @Override
    public void install(WorldBuilder world) {
        world.implies(Hitbox.TYPE, Position.TYPE)
                .resourceFrom(
                        Rewind.RESOURCE,
                        setup -> new Rewind(
                                setup.settings(RewindSettings.TYPE).seconds(),
                                setup.reserved(RewindSystem.TARGETS)
                                        + setup.reserved(RewindSystem.SOLIDS)
                                        + (world.has(Skeletons.RESOURCE)
                                                ? USUAL_CAPSULES * setup.reserved(Query.with(Hitbox.TYPE, Rigged.TYPE))
                                                : 0)))
                .system(
                        "rewind.views",
                        Phase.INPUT,
                        access -> access.reads(SetViewTime.TYPE).writes(ViewTime.TYPE),
                        RewindPlugin::setViews)
                .system(
                        "rewind.shots",
                        Phase.INPUT,
                        access -> Rewind.declare(access)
                                .reads(Shot.TYPE)
                                .emits(ShotEnded.TYPE)
                                .changesPerTick(USUAL_SHOTS),
                        RewindPlugin::castShots)
                .beforeBuild(() ->
                        world.system("rewind.record", Phase.INPUT, new RewindSystem(world.has(Skeletons.RESOURCE))));
    }

    private static void setViews(Tick tick) {
        Events views = tick.events(SetViewTime.TYPE);
        for (int i = 0; i < views.size(); i++) {
            long entity = views.read(SetViewTime.ENTITY)[i];
            if (tick.has(entity, ViewTime.TYPE)) tick.set(entity, ViewTime.TICK, views.read(SetViewTime.TICK)[i]);
        }
    }

    private static void castShots(Tick tick) {
        Events shots = tick.events(Shot.TYPE);
        Cast cast = tick.scratch(Cast.SCRATCH);
        for (int i = 0; i < shots.size(); i++) {
            cast.from(shots.read(Shot.SHOOTER)[i], shots.read(Shot.X)[i], shots.read(Shot.Y)[i], shots.read(Shot.Z)[i])
                    .along(
                            shots.read(Shot.DX)[i],
                            shots.read(Shot.DY)[i],
                            shots.read(Shot.DZ)[i],
                            shots.read(Shot.RANGE)[i],
                            shots.read(Shot.RADIUS)[i]);
            double seenAt = shots.read(Shot.SEEN_AT)[i];
            tick.read(Rewind.RESOURCE).cast(cast, seenAt, tick);
            Vector3f end = cast.end(cast.one);
            tick.commands()
                    .emit(ShotEnded.TYPE)
                    .set(ShotEnded.SHOOTER, cast.shooter)
                    .set(ShotEnded.TARGET, cast.target)
                    .set(ShotEnded.PART, cast.part)
                    .set(ShotEnded.X, end.x)
                    .set(ShotEnded.Y, end.y)
                    .set(ShotEnded.Z, end.z)
                    .set(ShotEnded.NUMBER, shots.read(Shot.NUMBER)[i]);
            if (cast.target != Entities.NONE) {
                tick.explain(cast.shooter, HITS)
                        .entity(cast.target)
                        .number(seenAt > 0 ? (double) tick.number() - seenAt : 0);
            }
        }
    }
}
