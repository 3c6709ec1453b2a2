package dev.tactus.systems.hierarchy;

import dev.tactus.components.motion.Carried;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Rotation;
import dev.tactus.components.rig.Attachment;
import dev.tactus.components.rig.PoseFault;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.SerialSystem;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.ecs.tick.WorldView;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Optional;

/**
 * Keeps each entity with an {@link Attachment} where its carrier has it. That is done whenever carriers can have moved: in
 * the input phase, at the start of the pose phase, and after skeletons have been posed.
 */
public final class Hierarchy {
    /** The name of the pass of the input phase. A system that moves carriers there runs before it. */
    public static final String AFTER_INPUTS = "hierarchy.inputs";

    /** The name of the first pass of the pose phase. A system that reads positions there runs after it. */
    public static final String AFTER_MOVES = "hierarchy.moves";

    private static final Reason NO_JOINT =
            Reason.of("tactus.unknown-joint", "follows {} itself, which has no joint {}");

    private Hierarchy() {}

    /** Does it now, for a host that has spawned or moved carriers and will not wait for the next tick. */
    public static void place(World world) {
        if (world.has(Placer.RESOURCE)) {
            world.write(Placer.RESOURCE).place(world, true);
        }
    }

    /** The carrier at the top of an entity's chain, or else the entity. A system looks up {@link Attachment} for it. */
    public static long rootOf(WorldView world, long entity) {
        long root = entity;
        while (world.has(root, Attachment.TYPE) && world.has(world.get(root, Attachment.CARRIER), Position.TYPE)) {
            root = world.get(root, Attachment.CARRIER);
        }
        return root;
    }

    /** Has a file's entities checked for joints that their carriers lack. */
    public static void checkJoints(ScenarioContext scenario) {
        if (scenario.namesIn(Attachment.JOINT).isEmpty()) return;
        scenario.checkEntities(world -> {
            LongList jointless = world.write(Placer.RESOURCE).solver.jointless;
            return entity -> Optional.of(entity)
                    .filter(each -> jointless.contains(each.longValue()))
                    .map(lacking -> new ScenarioContext.Fault(
                            Attachment.TYPE,
                            "the carrier has no rig with the joint \""
                                    + world.get(entity, Attachment.TYPE).joint()
                                    + "\", so its own position is followed; make it \"rigged\", or remove the joint",
                            false));
        });
    }

    public static boolean isIn(WorldBuilder world) {
        return world.has(Placer.RESOURCE);
    }

    /** For the motion plugin. */
    public static void install(WorldBuilder world) {
        world.implies(Attachment.TYPE, Position.TYPE, Rotation.TYPE, Carried.TYPE)
                .resourceFrom(
                        Placer.RESOURCE,
                        setup -> new Placer(
                                world.has(Skeletons.RESOURCE) ? setup.resource(Skeletons.RESOURCE) : null, setup))
                .system("hierarchy.detach", Phase.INPUT, new DetachSystem())
                .system("hierarchy.attach", Phase.INPUT, new AttachSystem())
                .system(AFTER_INPUTS, Phase.INPUT, Placer::declare, tick -> pass(tick, false))
                .system("hierarchy.newcomers", Phase.PERCEIVE, Placer::declare, Hierarchy::placeNewcomers)
                .system(
                        AFTER_MOVES,
                        Phase.POSE,
                        access -> Placer.declare(access).emits(PoseFault.TYPE).changesPerTick(64),
                        Hierarchy::followMoves)
                .migration("hierarchy", 1, AttachmentMigration::detach);
    }

    /** The last pass, for the plugin that gives {@link Skeletons} to install after its system of this name. */
    public static SerialSystem afterPosing(String solver) {
        return SerialSystem.of(access -> Placer.declare(access).after(solver), Hierarchy::followJoints);
    }

    /** One more pass, for a plugin whose system of this name may move carriers in the react phase. */
    public static SerialSystem afterReacting(String mover) {
        return SerialSystem.of(access -> Placer.declare(access).after(mover), tick -> pass(tick, true));
    }

    /** What the input phase has spawned or attached must not be seen in the wrong place. */
    private static void placeNewcomers(Tick tick) {
        if (tick.write(Placer.RESOURCE).hasNewcomers(tick)) pass(tick, false);
    }

    private static void followMoves(Tick tick) {
        LongList jointless = pass(tick, false).jointless;
        for (int i = 0; i < jointless.size(); i++) reportOnce(jointless.getLong(i), tick);
    }

    private static void followJoints(Tick tick) {
        if (tick.write(Placer.RESOURCE).solver.usedJoints) pass(tick, true);
    }

    private static FrameSolver pass(Tick tick, boolean posed) {
        Placer placer = tick.write(Placer.RESOURCE);
        int capacity = placer.solver.frames.capacity();
        placer.place(tick, posed);
        if (placer.solver.frames.capacity() > capacity) tick.reportGrowth("hierarchy", placer.solver.frames.capacity());
        return placer.solver;
    }

    private static void reportOnce(long entity, Tick tick) {
        int joint = tick.get(entity, Attachment.JOINT);
        if (!tick.has(entity, Carried.TYPE) || tick.get(entity, Carried.MISSING) == joint) return;
        tick.set(entity, Carried.MISSING, joint);
        tick.commands()
                .emit(PoseFault.TYPE)
                .set(PoseFault.ENTITY, entity)
                .set(PoseFault.CAUSE, PoseFault.Cause.UNKNOWN_JOINT.ordinal())
                .set(PoseFault.NAME, joint);
        tick.explain(entity, NO_JOINT)
                .entity(tick.get(entity, Attachment.CARRIER))
                .symbol(joint);
    }
}
