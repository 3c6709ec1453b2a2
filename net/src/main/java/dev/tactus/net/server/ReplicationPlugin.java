package dev.tactus.net.server;

import dev.tactus.components.map.Ground;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Teleport;
import dev.tactus.components.perception.Team;
import dev.tactus.components.rig.Attachment;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Extension;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.section.Section;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.LaneSystem;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.ecs.tick.Tick;
import dev.tactus.ecs.tick.WorldView;
import dev.tactus.net.internal.frame.ComponentCells;
import dev.tactus.net.internal.frame.FrameEvents;
import dev.tactus.net.internal.frame.ReplicationFrame;
import dev.tactus.net.internal.session.Lanes;
import dev.tactus.net.internal.wire.WireSchema;
import dev.tactus.net.model.Broadcast;
import dev.tactus.net.model.Joined;
import dev.tactus.net.model.Left;
import dev.tactus.net.model.NetType;
import dev.tactus.net.model.NetTypes;
import dev.tactus.net.model.Networked;
import dev.tactus.net.model.Owner;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Predicted;
import dev.tactus.net.model.Priorities;
import dev.tactus.net.model.Relevance;
import dev.tactus.net.model.Replicated;
import dev.tactus.net.model.ReplicationSettings;
import dev.tactus.net.model.Viewer;
import java.util.List;
import java.util.stream.Stream;

/** Sends each client the {@link Networked} entities round its {@link Viewer}, in the replicate phase. It does nothing until a {@link ReplicaServer} is attached. */
public final class ReplicationPlugin implements Plugin {
    /** Adds all that a game sends and takes. */
    public static final Extension<NetTypes> TYPES = Extension.of(NetTypes.class);

    private static final String CAPTURE = "replication.capture";
    static final String WRITE = "replication.write";

    /** Adds a component to what clients get. */
    public static final Extension<Replicated> COMPONENTS = Extension.of(Replicated.class);

    /** Opens an input to players. Its first entity field must be the sender's own entity. */
    public static final Extension<PlayerInput> INPUTS = Extension.of(PlayerInput.class);

    public ReplicationPlugin() {}

    @Override
    public String name() {
        return "replication";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(
                ReplicationSettings.TYPE,
                Networked.TYPE,
                Viewer.TYPE,
                Relevance.TYPE,
                Team.TYPE,
                Priorities.TYPE,
                Joined.TYPE,
                Left.TYPE);
    }

    @Override
    public List<Control> controls(World world) {
        return ReplicationDisplay.controls();
    }

    @Override
    public List<Overlay> overlays(World world) {
        return ReplicationDisplay.overlays();
    }

    @Override
    public List<Section> sections() {
        return List.of(ReplicationSection.SECTION);
    }

    @Override
    public void configure(ScenarioContext scenario) {
        scenario.section(ReplicationSection.SECTION).configure(scenario);
    }

    @Override
    public void install(WorldBuilder world) {
        world.register(Owner.TYPE, Attachment.TYPE, Teleport.TYPE)
                .implies(Networked.TYPE, Position.TYPE)
                .implies(Viewer.TYPE, Networked.TYPE)
                .beforeBuild(() -> world.beforeBuild(() -> keepRoster(world)))
                .beforeBuild(() -> installFor(
                        new NetTypes(Stream.of(
                                        world.extensions(COMPONENTS).stream(),
                                        world.extensions(INPUTS).stream(),
                                        world.extensions(TYPES).stream().flatMap(each -> each.all().stream()))
                                .<NetType>flatMap(each -> each)
                                .toList()),
                        world));
    }

    /** What a world sends and takes, such as a scenario's. Its {@link NetTypes#records()} are those for a client. */
    public static NetTypes typesOf(World world) {
        return world.read(SharedReplication.RESOURCE).types;
    }

    /** Those that a world was built with. */
    public static ReplicationSettings settingsOf(World world) {
        return world.read(SharedReplication.RESOURCE).settings;
    }

    /** It comes after all other plugins' last steps, since it is state only of a world whose systems care. */
    private static void keepRoster(WorldBuilder world) {
        if (!world.isRead(Joined.TYPE) && !world.isRead(Left.TYPE)) return;
        world.resourceFrom(
                        Roster.RESOURCE,
                        setup -> new Roster(
                                setup.settings(ReplicationSettings.TYPE).maxClients()))
                .system(
                        "replication.roster",
                        Phase.INPUT,
                        access -> access.reads(Joined.TYPE).reads(Left.TYPE).writes(Roster.RESOURCE),
                        tick -> tick.write(Roster.RESOURCE).update(tick));
    }

    private static void installFor(NetTypes types, WorldBuilder world) {
        List<ComponentCells> components = componentsOf(types);
        types.ofKind(PlayerInput.class).forEach(input -> world.input(input.type()));
        world.resourceFrom(SharedReplication.RESOURCE, setup -> {
                    ReplicationSettings settings = setup.settings(ReplicationSettings.TYPE);
                    if (!WireSchema.fits(
                            components.stream().map(each -> each.wire).toList(), settings.maxKnown())) {
                        throw new IllegalArgumentException(
                                "a client would need too much room for these components; replicate fewer, give lists a smaller reserve, or lower maxKnown");
                    }
                    return new SharedReplication(
                            settings,
                            types,
                            components,
                            setup.reserved(Query.with()),
                            world.has(Ground.RESOURCE)
                                    && setup.resource(Ground.RESOURCE).hasStoreys());
                })
                .system(
                        CAPTURE,
                        Phase.REPLICATE,
                        access -> declareCapture(access, types, components),
                        tick -> tick.write(SharedReplication.RESOURCE).capture(tick))
                .system(WRITE, Phase.REPLICATE, new WriteSystem())
                .system(
                        "replication.send",
                        Phase.REPLICATE,
                        access -> access.writes(SharedReplication.RESOURCE).after(WRITE),
                        tick -> tick.write(SharedReplication.RESOURCE).send());
    }

    private static void declareCapture(Access access, NetTypes types, List<ComponentCells> components) {
        ReplicationFrame.queriesOf(components).forEach(access::queries);
        FrameEvents.declare(access, types.ofKind(Broadcast.class))
                .watches(components.stream()
                        .filter(ComponentCells::isWatched)
                        .map(each -> (Component<?>) each.type)
                        .toArray(Component<?>[]::new))
                .reads(Priorities.TYPE)
                .reads(Teleport.TYPE)
                .writes(SharedReplication.RESOURCE);
    }

    private static List<ComponentCells> componentsOf(NetTypes types) {
        List<Replicated> replicated = types.ofKind(Replicated.class);
        return Stream.concat(
                        replicated.stream().map(ComponentCells::new),
                        types.ofKind(Predicted.class).stream()
                                .flatMap(Predicted::types)
                                .distinct()
                                .map(ComponentCells::predicted))
                .toList();
    }

    /** Selects and encodes for each client. A client's messages do not depend on its lane. */
    private static final class WriteSystem implements LaneSystem {
        @Override
        public void declare(Access access) {
            access.writes(SharedReplication.RESOURCE).after(CAPTURE);
        }

        @Override
        public int lanes(WorldView world) {
            return Lanes.MOST;
        }

        @Override
        public void update(int lane, Tick tick) {
            tick.write(SharedReplication.RESOURCE).write(lane);
        }
    }
}
