package dev.tactus.components.motion;

import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;

/** An input: spawns one of the world's prefabs at a place. It is there when the input phase has ended. */
public record SpawnAt(
        Symbol prefab,
        @Range(min = -1e7, max = 1e7) @Unit("m") float x,
        @Range(min = -1e7, max = 1e7) @Unit("m") float y,
        @Range(min = -1e7, max = 1e7) @Unit("m") float z) {
    public static final EventType<SpawnAt> TYPE = EventType.of(MethodHandles.lookup(), "tactus.spawnAt", SpawnAt.class);
    public static final IntField PREFAB = TYPE.intField("prefab");
    public static final FloatField X = TYPE.floatField("x");
    public static final FloatField Y = TYPE.floatField("y");
    public static final FloatField Z = TYPE.floatField("z");
}
