package dev.tactus.scenarios;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.overlay.Overlay;
import dev.tactus.ecs.overlay.Pen;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.stream.Stream;

/** A plugin that no page knows of, whose every text tries to be markup. */
final class Beacons implements Plugin {
    static final String MARKUP = "</script><img src=x onerror=alert(1)>";
    private static final Pen GLOW = new Pen("Glow " + MARKUP, Pen.Colour.GREEN, Pen.Style.SOLID);

    record Beacon(
            @Default("3") @Editable(label = "Reach " + MARKUP, min = 1, max = 9)
            float reach,

            @EntityRef(linked = true) long keeper) {
        static final Component<Beacon> TYPE = Component.of(MethodHandles.lookup(), "test.beacon", Beacon.class);
        static final FloatField REACH = TYPE.floatField("reach");
    }

    record Keeper(@Editable boolean awake) {
        static final Component<Keeper> TYPE = Component.of(MethodHandles.lookup(), "test.keeper", Keeper.class);
    }

    /** Entity 1 is a keeper without a place, and entity 2 its beacon at the origin. */
    static World newWorld(Plugin... more) {
        WorldBuilder builder = World.builder().plugin(new Beacons()).register(Position.TYPE);
        Stream.of(more).forEach(builder::plugin);
        World world = builder.build();
        world.spawn(new Beacon(3, world.spawn(new Keeper(false))), new Position(0, 0, 0));
        return world;
    }

    @Override
    public String name() {
        return "beacons";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(Beacon.TYPE, Keeper.TYPE);
    }

    @Override
    public void install(WorldBuilder world) {
        world.metric("beacons", view -> 1);
    }

    @Override
    public List<Overlay> overlays(World world) {
        return List.of(
                Overlay.of("Broken", Beacon.TYPE, (view, beacon, canvas) -> {
                    throw new IllegalStateException("on purpose");
                }),
                Overlay.of(
                        "Beacons",
                        Beacon.TYPE,
                        (view, beacon, canvas) -> canvas.pen(GLOW)
                                .circle(0, 0, 0, view.get(beacon, Beacon.REACH))
                                .label(0, 0, 2, MARKUP)));
    }
}
