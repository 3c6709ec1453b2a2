import dev.tactus.components.decision.Decisions;
import dev.tactus.components.ik.Crouch;
import dev.tactus.components.ik.FootOnGround;
import dev.tactus.components.level.AgentClass;
import dev.tactus.components.level.AppliesTo;
import dev.tactus.components.level.Level;
import dev.tactus.components.level.Zone;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.map.Heights;
import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Velocity;
import dev.tactus.components.navigation.Arrived;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Goal;
import dev.tactus.components.navigation.Route;
import dev.tactus.components.navigation.SendTo;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.perception.Noise;
import dev.tactus.components.rig.Framing;
import dev.tactus.components.rig.Joint;
import dev.tactus.components.rig.Modifier;
import dev.tactus.components.rig.Rig;
import dev.tactus.components.rig.Rigs;
import dev.tactus.components.smart.Deed;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.control.SetField;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.perf.AllocationGate;
import dev.tactus.perf.Profiler;
import dev.tactus.scenarios.DecisionFiles;
import dev.tactus.scenarios.RigFiles;
import dev.tactus.scenarios.Scenario;
import dev.tactus.systems.ik.IkPlugin;
import dev.tactus.systems.ik.ModifierKind;
import dev.tactus.systems.ik.ModifierStack;
import dev.tactus.systems.motion.MotionPlugin;
import dev.tactus.systems.navigation.NavigationPlugin;
import dev.tactus.systems.navigation.Pathfinder;
import dev.tactus.systems.smart.SmartObjectPlugin;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** navigation.md, zones.md, behaviour.md, companions.md, ik.md and performance.md. */
public class AgentPages {
    record Limp(@Default("0.25") float depth) {
        static final ListComponent<Limp> LIST = ListComponent.of(MethodHandles.lookup(), "game.limp", Limp.class, 1);
        static final FloatField DEPTH = LIST.floatField("depth");
    }

    public static void main(String[] args) throws Exception {
        navigation();
        decisions();
        ik();
        performance();
    }

    static void navigation() {
        boolean[][] blocked = new boolean[64][64];
        for (int i = 0; i < 4; i++) blocked[i][30] = blocked[30][i] = true;
        WorldBuilder builder = World.builder().plugin(new NavigationPlugin()).input(Noise.TYPE);
        try (World world = builder.resource(GridMap.RESOURCE, GridMap.of(blocked)).build()) {
            long giant = world.spawn(new Position(5, 0, 8), new Walker(6, Walker.Unreachable.GIVE_UP), new Body(0.5f),
                    new AgentClass(Symbol.of("giant"), 45));
            long prey = world.spawn(new Position(15, 0, 8));
            float x = 5, z = 8, x0 = 25, z0 = 1.5f, x1 = 35, z1 = 1.5f;
            GridMap map = GridMap.of(blocked).withHeights(Heights.hills(7, 4, 24));   // blocked is a boolean[][]
            world.set(giant, Goal.of(prey).within(3).inSight());

            Pathfinder finder = Pathfinder.of(world);                                 // or of(map), without a world
            Pathfinder.Path path = finder.path(x, z, 1.4f, new AgentClass("giant"), new Goal(40, 12));
            boolean clear = finder.isVisible(x0, z0, x1, z1);
            Optional<Corner> wall = finder.rayHit(x0, z0, x1, z1);
            long refuge = world.spawn(new Position(48, 0, 16), Zone.circle(Zone.Rule.EXCLUDED, 4), new AppliesTo("giant"));
            System.out.println("clear " + clear + ", wall at " + Math.round(wall.orElseThrow().x()));
            assert !Pathfinder.of(map).isVisible(x0, z0, x1, z1);
            assert !world.read(Level.RESOURCE).isVisible(x0, z0, x1, z1);
            assert !path.corners().isEmpty();
            List<Arrived> arrivals = new ArrayList<>();
            world.onEvent(Arrived.TYPE, event -> arrivals.add(event));
            for (int i = 0; i < 150; i++) world.step();
            Route route = world.get(giant, Route.TYPE);
            System.out.println(route.status() + ", escaping " + route.escaping());
            assert arrivals.get(0).equals(new Arrived(giant, route.outcome()));
            world.offer(new SendTo(giant, new Goal(48, 16, Entities.NONE, 0, false, false)));
            world.offer(new Noise(prey, 15, 8, 10));
            world.offer(SetField.of(giant, Walker.SPEED, "12"));
            for (int i = 0; i < 300; i++) world.step();
            Position end = world.get(giant, Position.TYPE);
            assert world.isAlive(refuge) && Math.hypot(end.x() - 48, end.z() - 16) >= 4;
            System.out.println(world.get(giant, Route.TYPE).status());
        }
    }

    static void decisions() throws Exception {
        DecisionFiles.write(DecisionFiles.library(), Path.of("decisions.json"));
        Decisions decisions = DecisionFiles.read(Path.of("decisions.json"));
        WorldBuilder builder = World.builder();
        builder.resource(Decisions.RESOURCE, decisions);
        builder.extend(SmartObjectPlugin.DEEDS, new Deed("knock", 1, false));
        builder.build().close();
        String relation = "enemy";
        Set<String> abilities = Set.of("legs");
        boolean seen = true;
        Map<String, Double> table = decisions.probabilities(relation, abilities, seen);
        System.out.println("percent " + Math.round(100 * table.values().stream().mapToDouble(share -> share).sum()));
    }

    static void ik() throws Exception {
        Path file = Path.of("stick.bvh");
        Files.writeString(file, """
                HIERARCHY
                ROOT Hips
                {
                  OFFSET 0 100 0
                  CHANNELS 3 Zrotation Xrotation Yrotation
                  JOINT Spine
                  {
                    OFFSET 0 50 0
                    CHANNELS 3 Zrotation Xrotation Yrotation
                    End Site
                    {
                      OFFSET 0 20 0
                    }
                  }
                }
                MOTION
                Frames: 1
                Frame Time: 0.1
                0 0 0 0 0 0
                """);
        Framing framing = new Framing(Framing.Axis.Y, Framing.Axis.Z, 0.01f, 0, false);
        Rig rig = RigFiles.read(file).framed(framing);
        System.out.println("root " + rig.skeleton().names().get(0));
        assert new Rigs(Map.of("stick", rig), Map.of()).rigs().size() == 1;

        Files.writeString(Path.of("giant.yaml"), """
                version: 1
                map: {file: library:meadow.map}
                plugins: [navigation, ik]
                prefabs:
                  giant: {rigged: {rig: biped}}
                spawns:
                  giant: {prefab: giant, at: [10, 10]}
                """);
        Scenario scenario = Scenario.fromFile(Path.of("giant.yaml")).load();
        try (World world = scenario.newWorld(builder -> {
            builder.extend(IkPlugin.KINDS, ModifierKind.of(Limp.LIST, 120,
                    (points, step) -> points.pelvis().position.y -= step.weight() * step.get(Limp.DEPTH)));
            builder.system("look", Phase.POSE, access -> access.after(IkPlugin.SOLVE), tick -> {});
        })) {
            assert world.has(Rigs.RESOURCE);
            long giant = scenario.entity("giant");
            ModifierStack stack = new ModifierStack().of(world, giant);
            int ground = stack.add(FootOnGround.LIST, 200);
            int crouch = stack.addAfter(ground, Crouch.LIST);
            stack.set(crouch, Crouch.DEPTH, 0.5f).set(crouch, Modifier.PRIORITY, 250).fade(crouch, 0.2f, 0.2f);
            stack.remove(crouch);
            for (int i = 0; i < 30; i++) world.step();
            float before = world.get(giant, Joint.LIST).get(0).position().y();
            stack.of(world, giant).add(Limp.LIST, 120);
            for (int i = 0; i < 30; i++) world.step();
            float after = world.get(giant, Joint.LIST).get(0).position().y();
            System.out.println("limps by " + Math.round(100 * (before - after)) + " cm");
        }
    }

    static void performance() {
        try (World world = World.builder().plugin(new MotionPlugin()).build()) {
            world.spawn(new Position(0, 0, 0), new Velocity(1, 0, 0));
            AllocationGate.check(world, 500, 1000); // Warm-up ticks, measured ticks.
            try (Profiler profiler = Profiler.attach(world)) {
                world.step();
                System.out.println("profiled " + profiler.profile().ticks());
            }
        }
    }
}
