package example.coop;

import dev.tactus.components.character.Runner;
import dev.tactus.components.character.Steer;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.rewind.Hitbox;
import dev.tactus.components.rewind.ShotEnded;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.LongField;
import dev.tactus.net.model.Broadcast;
import dev.tactus.net.model.NetTypes;
import dev.tactus.net.model.PlayerInput;
import dev.tactus.net.model.Predicted;
import dev.tactus.net.model.Recipients;
import dev.tactus.net.model.Replicated;
import dev.tactus.systems.character.CharacterPlugin;
import java.lang.invoke.MethodHandles;

/** What the server and its clients share. */
final class Game {
    /** An input: a player shoots level with the ground. */
    record Fire(@EntityRef long who, float dx, float dz) {
        static final EventType<Fire> TYPE = EventType.of(MethodHandles.lookup(), "coop.fire", Fire.class);
        static final LongField WHO = TYPE.longField("who");
        static final FloatField DX = TYPE.floatField("dx");
        static final FloatField DZ = TYPE.floatField("dz");
    }

    static final NetTypes TYPES = NetTypes.of(
            new Replicated(Hitbox.TYPE, 0),
            new Predicted(Runner.TYPE),
            new Broadcast(ShotEnded.TYPE, Recipients.OWNER),
            new PlayerInput(Steer.TYPE),
            new PlayerInput(Fire.TYPE));

    private Game() {}

    /** The level, and how a player moves in it. */
    static WorldBuilder level() {
        return World.builder()
                .resource(GridMap.RESOURCE, GridMap.of(40, 40, (column, row) -> column == 30 && row < 10))
                .plugin(new CharacterPlugin());
    }
}
