package dev.tactus.systems.motion;

import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Heading;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Rotation;
import dev.tactus.components.motion.SpawnAt;
import dev.tactus.components.motion.Teleport;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.rig.Attach;
import dev.tactus.components.rig.Attachment;
import dev.tactus.components.rig.Detach;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.systems.hierarchy.Hierarchy;
import java.util.List;

/** Adds each {@link Velocity} to its {@link Position}, in the move phase, and keeps the {@link Hierarchy}. */
public final class MotionPlugin implements Plugin {
    /** The name of the system. One that steers runs before it. */
    public static final String MOVE = "motion.move";

    public MotionPlugin() {}

    @Override
    public String name() {
        return "motion";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(
                Position.TYPE,
                Velocity.TYPE,
                Body.TYPE,
                Heading.TYPE,
                Rotation.TYPE,
                Attachment.TYPE,
                Teleport.TYPE,
                SpawnAt.TYPE,
                Attach.TYPE,
                Detach.TYPE);
    }

    @Override
    public boolean installsByDefault() {
        return true;
    }

    @Override
    public List<Control> controls(World world) {
        return MotionDisplay.controls(world);
    }

    @Override
    public void configure(ScenarioContext scenario) {
        Hierarchy.checkJoints(scenario);
        SpawnSystem.checkNames(scenario);
    }

    @Override
    public void install(WorldBuilder world) {
        Hierarchy.install(world);
        world.implies(Velocity.TYPE, Position.TYPE)
                .system("motion.teleport", Phase.INPUT, new TeleportSystem())
                .system(MOVE, Phase.MOVE, new MoveSystem())
                .system("motion.face", Phase.MOVE, new FaceSystem())
                .beforeBuild(() -> SpawnSystem.install(world));
    }
}
