package dev.tactus.ecs;

import static dev.tactus.ecs.Fixtures.builder;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.ecs.Fixtures.Count;
import dev.tactus.ecs.Fixtures.Heat;
import dev.tactus.ecs.Fixtures.Item;
import dev.tactus.ecs.Fixtures.Marked;
import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.Symbol;
import java.lang.invoke.MethodHandles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordTypeTest {
    private static final AtomicBoolean ENUM_INITIALISED = new AtomicBoolean();

    private enum Mood {
        CALM,
        VERY_ANGRY
    }

    private enum Lazy {
        ONLY;

        static {
            ENUM_INITIALISED.set(true);
        }
    }

    private record Inner(
            short low, @Range(min = 0, max = 0.1) float share) {}

    private record Everything(
            boolean flag,
            byte tiny,
            char letter,
            long big,
            double exact,
            @Default("very-angry") Mood mood,
            @Default("wolf") Symbol species,
            Inner inner,
            @Default("0, 1, 0") Vector3fc up,
            Quaternionf turn,
            Vector2d flat) {
        static final Component<Everything> TYPE = declare("test.everything", Everything.class);
    }

    private record WithLazy(@Default("ONLY") Lazy value) {}

    private record WithText(String name) {}

    private record Chain(Chain next) {}

    private record BadDefault(@Default("fast") float speed) {}

    private static <T extends Record> Component<T> declare(String name, Class<T> type) {
        return Component.of(MethodHandles.lookup(), name, type);
    }

    @Test
    void everyKindOfFieldSurvivesItsColumn() {
        World world = World.builder().register(Everything.TYPE).build();
        Everything value = new Everything(
                true,
                (byte) -3,
                '\uffee',
                Long.MIN_VALUE,
                -0.0,
                Mood.CALM,
                Symbol.of("élan"),
                new Inner((short) -300, 0.1f),
                new Vector3f(1, 2, 3),
                new Quaternionf(4, 5, 6, 7),
                new Vector2d(8, 9));
        long entity = world.spawn(value);
        assertThat(world.get(entity, Everything.TYPE)).isEqualTo(value);
        assertThat(world.get(entity, Everything.TYPE.floatField("turn.w"))).isEqualTo(7);
        assertThat(world.get(entity, Everything.TYPE.intField("species")))
                .isEqualTo(Symbol.of("élan").id());
    }

    @Test
    void defaultsComeFromAnnotationsAndRotationsStartAsIdentity() {
        assertThat(Everything.TYPE.defaults())
                .isEqualTo(new Everything(
                        false,
                        (byte) 0,
                        '\0',
                        0,
                        0,
                        Mood.VERY_ANGRY,
                        Symbol.of("wolf"),
                        new Inner((short) 0, 0),
                        new Vector3f(0, 1, 0),
                        new Quaternionf(),
                        new Vector2d()));
    }

    @Test
    void declaringATypeInitialisesNoOtherClass() {
        Component<WithLazy> type = declare("test.lazy", WithLazy.class);
        assertThat(ENUM_INITIALISED).isFalse();
        type.defaults();
        assertThat(ENUM_INITIALISED).isTrue();
    }

    @Test
    void badDeclarationsNameTheFieldAndTheFix() {
        assertThatThrownBy(() -> declare("test.text", WithText.class))
                .hasMessageContainingAll("WithText.name", "String", "Symbol");
        assertThatThrownBy(() -> declare("test.chain", Chain.class)).hasMessageContaining("its own type");
        assertThatThrownBy(() -> declare("test.bad", BadDefault.class))
                .hasMessageContainingAll("BadDefault.speed", "fast");
        assertThatThrownBy(() -> declare("two words", Inner.class)).hasMessageContaining("cannot name Inner");
        assertThatThrownBy(() -> Count.TYPE.floatField("value")).hasMessageContaining("use intField(\"value\")");
        assertThatThrownBy(() -> Count.TYPE.intField("valeu")).hasMessageContaining("[value]");
    }

    @Test
    void oneNameCannotMeanTwoTypes() {
        assertThatThrownBy(() ->
                        builder().register(declare("test.count", Inner.class)).build())
                .hasMessageContainingAll("Count", "Inner", "both named \"test.count\"");
    }

    @Test
    void aValueOutOfRangeIsRefusedAndChangesNothing() {
        Component<Inner> type = declare("test.inner", Inner.class);
        World world = builder().register(type).build();
        long entity = world.spawn(new Count(1));
        long hash = world.hash();
        assertThatThrownBy(() -> world.set(entity, new Inner((short) 0, Float.NaN)))
                .hasMessage("Inner.share must be 0 to 0.1, not NaN");
        assertThat(world.hash()).isEqualTo(hash);
    }

    @ParameterizedTest
    @ValueSource(strings = {"NaN", ".nan", "Infinity", "1e999", "1f", "0x1p3", "0o8", "1,5", "", "1 000"})
    void textThatIsNoFiniteNumberIsRefused(String text) {
        assertThatThrownBy(() -> Heat.DEGREES.parse(text)).hasMessageStartingWith("expected a");
    }

    @Test
    void wholeNumbersMayBeWrittenAsDecimalsButNeverRounded() {
        assertThat(Count.VALUE.parse("1e3")).isEqualTo(1000);
        assertThat(Count.VALUE.parse("+12.0")).isEqualTo(12);
        assertThatThrownBy(() -> Count.VALUE.parse("12.5")).hasMessageContaining("whole number");
        assertThatThrownBy(() -> Count.VALUE.parse("2147483648")).hasMessageContaining("to 2147483647");
    }

    @Test
    void twoNamesWithOneSymbolIdAreRefused() {
        Map<Integer, Symbol> seen = new HashMap<>();
        Symbol second = IntStream.iterate(0, i -> i + 1)
                .mapToObj(i -> Symbol.of("s" + i))
                .filter(symbol -> seen.putIfAbsent(symbol.id(), symbol) != null)
                .findFirst()
                .orElseThrow();
        assertThatThrownBy(
                        () -> builder().symbols(seen.get(second.id()), second).build())
                .hasMessageContaining("same symbol id");
    }

    @Test
    void impliedComponentsComeAlongThroughAnyChain() {
        World world = builder()
                .implies(Count.TYPE, Heat.TYPE)
                .implies(Heat.TYPE, Item.LIST)
                .build();
        long spawned = world.spawn(new Count(1));
        long added = world.spawn(new Marked());
        world.add(added, Count.TYPE);
        for (long entity : List.of(spawned, added)) {
            assertThat(world.get(entity, Heat.DEGREES)).isEqualTo(20);
            assertThat(world.get(entity, Item.LIST)).isEmpty();
        }
    }
}
