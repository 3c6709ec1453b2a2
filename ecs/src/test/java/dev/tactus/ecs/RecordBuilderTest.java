package dev.tactus.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.DynamicRecord;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.FieldSpec;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.RecordBuilder;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class RecordBuilderTest {
    private static final Component<Wolf> TYPE = Component.of(MethodHandles.lookup(), "test.wolf", Wolf.class);
    private static final FloatField SPEED = TYPE.floatField("speed");
    private static final IntField LEGS = TYPE.intField("legs");
    private static final IntField MOOD = TYPE.intField("mood");
    private static final IntField PACK = TYPE.intField("pack");

    private enum Mood {
        CALM,
        ANGRY
    }

    private record Wolf(
            @Default("5") @Range(min = 0, max = 9) float speed,
            @Default("4") byte legs,
            Mood mood,
            @Default("north") Symbol pack,
            @Default("1, 2") Vector2f den,
            @Default("true") boolean wild,
            long prey,
            double mass,
            int age) {}

    @Test
    void fieldsThatAreNotNamedHaveTheirDefaults() {
        assertThat(TYPE.builder().with(SPEED, 7).build())
                .isEqualTo(new Wolf(7, (byte) 4, Mood.CALM, Symbol.of("north"), new Vector2f(1, 2), true, 0, 0, 0));
    }

    @Test
    void aCopyTakesValuesOfEveryKindAndKeepsTheRest() {
        Wolf copy = TYPE.builder(TYPE.builder().with(SPEED, 7).build())
                .with(LEGS, 3)
                .with(MOOD, Mood.ANGRY)
                .with(PACK, Symbol.of("south"))
                .with(TYPE.floatField("den.y"), 8)
                .with(TYPE.booleanField("wild"), false)
                .with(TYPE.longField("prey"), 1L << 40)
                .with(TYPE.doubleField("mass"), 0.1)
                .with(TYPE.intField("age"), 6)
                .build();
        assertThat(copy)
                .isEqualTo(new Wolf(
                        7, (byte) 3, Mood.ANGRY, Symbol.of("south"), new Vector2f(1, 8), false, 1L << 40, 0.1, 6));
    }

    @Test
    void aTypeWithoutARecordIsBuiltInTheSameWay() {
        Component<DynamicRecord> purse = Component.of("test.purse", FieldSpec.of("gold", FieldKind.INT));
        assertThat(purse.builder().withText(purse.field("gold"), "12").build().get("gold"))
                .isEqualTo(12);
    }

    @Test
    void whatAFieldCannotHoldIsRefused() {
        RecordBuilder<Wolf> wolf = TYPE.builder();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> wolf.with(SPEED, 10))
                .withMessage("Wolf.speed must be 0 to 9, not 10.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> wolf.with(LEGS, 300))
                .withMessageContaining("-128 to 127");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> wolf.with(PACK, 1))
                .withMessageContaining("Wolf.pack is of kind");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> wolf.with(MOOD, Thread.State.NEW))
                .withMessageContaining("cannot be NEW");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> wolf.withText(Fixtures.Count.TYPE.fields().get(0), "1"))
                .withMessageContaining("is not a field of Wolf");
        assertThat(wolf.build()).isEqualTo(TYPE.defaults());
    }
}
