package dev.tactus.components.perception;

import dev.tactus.ecs.annotation.EntityRef;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.BooleanField;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.LongField;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.Lists;
import java.lang.invoke.MethodHandles;

/**
 * What an observer knows of a target: where it is while it is seen, and otherwise where it was last seen or heard.
 * Behaviour that aims at proxies alone never uses knowledge that the observer cannot have.
 *
 * @param age how many ticks ago it was last seen or heard
 */
public record Proxy(
        @EntityRef long target,
        Symbol team,
        @Unit("m") float x,
        @Unit("m") float y,
        @Unit("m") float z,
        boolean seen,
        int age) {
    public static final ListComponent<Proxy> LIST =
            ListComponent.of(MethodHandles.lookup(), "tactus.proxy", Proxy.class, 8);
    public static final LongField TARGET = LIST.longField("target");
    public static final IntField TEAM = LIST.intField("team");
    public static final FloatField X = LIST.floatField("x");
    public static final FloatField Y = LIST.floatField("y");
    public static final FloatField Z = LIST.floatField("z");
    public static final BooleanField SEEN = LIST.booleanField("seen");
    public static final IntField AGE = LIST.intField("age");

    /** The index of a target's proxy in the list's columns, or -1. */
    public static int find(Lists proxies, int row, long target) {
        long[] targets = proxies.read(TARGET);
        for (int at = proxies.start(row), end = at + proxies.size(row); at < end; at++) {
            if (targets[at] == target) {
                return at;
            }
        }
        return -1;
    }
}
