package dev.tactus.systems.smart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Position;
import dev.tactus.components.smart.Acted;
import dev.tactus.components.smart.Deed;
import dev.tactus.components.smart.ObjectDone;
import dev.tactus.components.smart.ObjectMissed;
import dev.tactus.components.smart.SmartObject;
import dev.tactus.components.smart.Visitor;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Symbol;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VisitorTest {
    private final World world = World.builder()
            .checked(true)
            .plugin(new SmartObjectPlugin())
            .extend(SmartObjectPlugin.DEEDS, new Deed("sit", 1, false))
            .resource(GridMap.RESOURCE, GridMap.of(30, 10, (column, row) -> column == 20))
            .build();

    private long seat(float x) {
        return world.spawn(new SmartObject(Symbol.of("sit"), 0.5f, Entities.NONE), new Position(x, 0, 5));
    }

    private long visitor(float x) {
        return world.spawn(new Visitor(Symbol.of("sit"), 30, 1, 5), new Position(x, 0, 5));
    }

    @Test
    void oneAgentAtATimeUsesAnObjectForAsLongAsItsActionTakes() {
        long seat = seat(10);
        world.spawn(SmartObject.TYPE.defaults(), new Position(3, 0, 5));
        List<Long> visitors = List.of(visitor(2), visitor(4), visitor(16));
        List<Long> starts = new ArrayList<>();
        Set<Long> users = new HashSet<>();
        world.onEvent(Acted.TYPE, act -> {
            assertThat(world.get(seat, SmartObject.USER)).isEqualTo(act.agent());
            assertThat(Math.abs(act.x() - 10)).isLessThan(0.52f);
            starts.add(world.tick());
        });
        world.onEvent(ObjectDone.TYPE, done -> {
            assertThat(world.tick() - starts.remove(0)).isEqualTo(30);
            assertThat(starts).isEmpty();
            users.add(done.agent());
        });
        while (world.tick() < 900) {
            world.step();
        }
        assertThat(users).containsExactlyInAnyOrderElementsOf(visitors);
    }

    enum End {
        DESPAWNED,
        REMOVED,
        SWITCHED_OFF
    }

    @ParameterizedTest
    @EnumSource
    void aClaimEndsWithItsVisitor(End end) {
        long seat = seat(10);
        long first = visitor(2);
        long second = visitor(3);
        world.step();
        assertThat(world.get(seat, SmartObject.USER)).isEqualTo(first);
        switch (end) {
            case DESPAWNED -> world.despawn(first);
            case REMOVED -> world.remove(first, Visitor.TYPE);
            case SWITCHED_OFF -> world.switchTo(first, Visitor.TYPE, false);
        }
        while (world.tick() < 40) {
            world.step();
        }
        assertThat(world.get(seat, SmartObject.USER)).isEqualTo(second);
    }

    @Test
    void anObjectOutOfReachTimesOutAndAnotherIsTaken() {
        seat(22);
        long other = seat(10);
        long visitor = visitor(19);
        List<Record> events = new ArrayList<>();
        world.onEvent(ObjectMissed.TYPE, events::add);
        world.onEvent(ObjectDone.TYPE, events::add);
        while (world.tick() < 1500) {
            world.step();
        }
        assertThat(events)
                .startsWith(new ObjectMissed(visitor, Symbol.of("sit"), ObjectMissed.Cause.TIMED_OUT))
                .contains(new ObjectDone(visitor, other, Symbol.of("sit")));
    }
}
