package dev.tactus.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.control.Despawn;
import dev.tactus.ecs.control.SetField;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Query;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ControlTest {
    enum Mood {
        CALM,
        VERY_CROSS
    }

    record Temper(
            @Default("1") @Range(min = 0) @Editable(max = 10, order = 2)
            float hotHead,

            @Editable(label = "Feels", category = "Mind", subCategory = "Now")
            Mood mood,

            int secret) {
        static final Component<Temper> TYPE = Component.of(MethodHandles.lookup(), "test.temper", Temper.class);
        static final FloatField HOT_HEAD = TYPE.floatField("hotHead");
        static final IntField MOOD = TYPE.intField("mood");
        static final IntField SECRET = TYPE.intField("secret");
    }

    record Stranger() {
        static final Component<Stranger> TYPE = Component.of(MethodHandles.lookup(), "test.stranger", Stranger.class);
    }

    private static final Prefab OGRE = Prefab.named("ogre").with(Temper.TYPE);
    private static final Prefab ELF = Prefab.named("elf").with(Temper.TYPE);

    private final World world =
            World.builder().checked(true).prefab(OGRE, 2).prefab(ELF, 1).build();
    private final long ogre = world.spawn(OGRE);
    private final long twin = world.spawn(OGRE);
    private final long elf = world.spawn(ELF);

    private List<Float> heats() {
        return Stream.of(ogre, twin, elf)
                .map(entity -> world.get(entity, Temper.HOT_HEAD))
                .toList();
    }

    @Test
    void editableFieldsBecomeControlsInTheirOrder() {
        assertThat(world.controls())
                .map(Control::name)
                .containsExactly("Mind/Now/Feels", "Temper/Hot head", "Entity/Despawn");
        assertThat(world.controls())
                .allMatch(control -> control.isVisible(world, ogre))
                .noneMatch(control -> control.isVisible(world, Entities.NONE));
    }

    @Test
    void anEditAppliesWhenTheNextTickStarts() {
        world.offer(SetField.of(ogre, Temper.HOT_HEAD, "2.5"));
        world.offer(SetField.of(ogre, Temper.MOOD, "very-cross"));
        assertThat(heats()).containsExactly(1f, 1f, 1f);
        world.step();
        assertThat(heats()).containsExactly(2.5f, 1f, 1f);
        assertThat(world.get(ogre, Temper.TYPE).mood()).isEqualTo(Mood.VERY_CROSS);
    }

    @Test
    void anEditCanReachAllOfThePrefab() {
        world.offer(Control.of(Temper.HOT_HEAD).input(twin, Map.of("hotHead", "7", "allAlike", "true")));
        world.step();
        assertThat(heats()).containsExactly(7f, 7f, 1f);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"11 | at most 10", "-1 | at least 0", "1,5 | a decimal point", "NaN | a finite number"})
    void aControlRefusesABadValue(String text, String cause) {
        assertThatThrownBy(() -> SetField.of(ogre, Temper.HOT_HEAD, text))
                .hasMessageContaining("Temper/Hot head")
                .hasMessageContaining(cause);
    }

    @Test
    void anInputThatNoControlWouldMakeChangesNothing() {
        world.offer(new SetField(ogre, Temper.HOT_HEAD.key(), 11, false));
        world.offer(new SetField(ogre, Temper.HOT_HEAD.key(), Double.NaN, false));
        world.offer(new SetField(ogre, Temper.MOOD.key(), 2, false));
        world.offer(new SetField(ogre, Temper.MOOD.key(), 0.5, false));
        world.offer(new SetField(ogre, Temper.SECRET.key(), 1, false));
        world.offer(new SetField(99, Temper.HOT_HEAD.key(), 3, true));
        world.step();
        assertThat(world.get(ogre, Temper.TYPE)).isEqualTo(Temper.TYPE.defaults());
    }

    @Test
    void despawningTwiceDoesNoHarm() {
        world.offer(new Despawn(twin));
        world.offer(new Despawn(twin));
        world.step();
        assertThat(List.of(ogre, twin, elf)).map(world::isAlive).containsExactly(true, false, true);
    }

    @Test
    void noEntityHasAComponentThatTheWorldDoesNotKnow() {
        assertThat(world.has(ogre, Stranger.TYPE)).isFalse();
        assertThat(world.find(ogre).has(Stranger.TYPE)).isFalse();
        assertThat(world.query(Query.with(Temper.TYPE).without(Stranger.TYPE)).next())
                .isTrue();
    }
}
