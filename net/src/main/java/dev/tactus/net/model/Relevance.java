package dev.tactus.net.model;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import java.lang.invoke.MethodHandles;

/**
 * Changes which clients see an entity. An entity with this needs no {@link Networked}, and no position: one without is sent always.
 *
 * @param always whether it is sent in every tick, however far off it is
 * @param weight it counts as so many times nearer than it is, for the range and for its priority
 */
public record Relevance(
        Recipients to,
        boolean always,
        @Default("1") @Range(min = 0.01, max = 100) float weight) {
    public static final Component<Relevance> TYPE =
            Component.of(MethodHandles.lookup(), "tactus.relevance", Relevance.class);
    public static final IntField TO = TYPE.intField("to");
    public static final BooleanField ALWAYS = TYPE.booleanField("always");
    public static final FloatField WEIGHT = TYPE.floatField("weight");

    /** For all clients, wherever they are. */
    public static Relevance everywhere() {
        return new Relevance(Recipients.ALL, true, 1);
    }
}
