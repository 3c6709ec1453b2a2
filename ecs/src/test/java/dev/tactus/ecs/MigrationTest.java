package dev.tactus.ecs;

import static java.lang.invoke.MethodHandles.lookup;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.tactus.ecs.Fixtures.Count;
import dev.tactus.ecs.Fixtures.Heat;
import dev.tactus.ecs.Fixtures.Item;
import dev.tactus.ecs.Fixtures.Marked;
import dev.tactus.ecs.Fixtures.Tally;
import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Formerly;
import dev.tactus.ecs.annotation.Working;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.DynamicRecord;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.FieldSpec;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.migration.Changes;
import dev.tactus.ecs.migration.SavedWorld;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Phase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A game is saved, patched, and loaded. */
class MigrationTest {
    private enum OldMood {
        CALM,
        CROSS
    }

    private enum Mood {
        SLEEPY,
        @Formerly("CROSS")
        ANGRY,
        CALM
    }

    private record Point(@Formerly("u") float x, float y) {}

    private record OldPoint(float u, float y) {}

    private record Life(int hp, short level, float speed, OldMood mood, OldPoint aim) {}

    @Formerly("game.life")
    private record Health(
            @Formerly("hp") long points,
            float level,
            @Formerly("speed") double pace,
            @Default("7") float speed,
            Mood mood,
            @Formerly("aim") Point target) {}

    @Working
    private record Notes(@Default("-1") int step) {}

    private static final Component<Life> LIFE = Component.of(lookup(), "game.life", Life.class);
    private static final Component<Health> HEALTH = Component.of(lookup(), "game.health", Health.class);
    private static final Life HERO = new Life(90, (short) 3, 1.5f, OldMood.CROSS, new OldPoint(4, 5));

    @TempDir
    Path folder;

    private static Component<DynamicRecord> purse(FieldSpec... fields) {
        return Component.of("game.purse", fields);
    }

    private static FieldSpec gold(FieldKind kind) {
        return FieldSpec.of("gold", kind);
    }

    /** By way of a file. */
    private Snapshot save(World world) {
        Snapshot snapshot = new Snapshot();
        world.save(snapshot);
        assertDoesNotThrow(() -> snapshot.write(folder.resolve("game.save")));
        return assertDoesNotThrow(() -> Snapshot.read(folder.resolve("game.save")));
    }

    private Snapshot saveOf(RecordType<?> type, Record value) {
        World world = World.builder().register(type).build();
        world.spawn(value);
        return save(world);
    }

    private Snapshot saveOfPurse(FieldKind kind, String gold) {
        Component<DynamicRecord> purse = purse(gold(kind));
        return saveOf(purse, purse.defaults().with("gold", gold));
    }

    private static World restored(WorldBuilder builder, Snapshot snapshot) {
        World world = builder.build();
        world.restore(snapshot);
        return world;
    }

    private static void assertRefused(WorldBuilder builder, Snapshot snapshot, String... parts) {
        World world = builder.register(Count.TYPE).build();
        world.spawn(new Count(5));
        long hash = world.hash();
        assertThatThrownBy(() -> world.restore(snapshot))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContainingAll(parts);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void formerNamesAreFollowedAndAFreedNameIsNew() {
        World world = restored(World.builder().register(HEALTH), saveOf(LIFE, HERO));
        assertThat(world.get(1, HEALTH)).isEqualTo(new Health(90, 3, 1.5, 7, Mood.ANGRY, new Point(4, 5)));
    }

    @ParameterizedTest
    @CsvSource({"BYTE, -128, SHORT", "INT, 2147483647, LONG", "INT, 16777216, FLOAT", "LONG, -9007199254740992, DOUBLE"
    })
    void numbersWiden(FieldKind from, String gold, FieldKind to) {
        Component<DynamicRecord> wide = purse(gold(to));
        World world = restored(World.builder().register(wide), saveOfPurse(from, gold));
        assertThat(world.get(1, wide)).isEqualTo(wide.defaults().with("gold", gold));
    }

    @ParameterizedTest
    @CsvSource({
        "LONG, 1, INT, narrower kind int",
        "DOUBLE, 1, FLOAT, narrower kind float",
        "INT, 16777217, FLOAT, cannot hold exactly",
        "LONG, 9007199254740993, DOUBLE, cannot hold exactly",
        "LONG, 9223372036854775807, DOUBLE, cannot hold exactly",
        "BOOLEAN, true, INT, of kind int",
        "SYMBOL, much, INT, of kind int"
    })
    void whatCouldLoseAValueIsRefusedByName(FieldKind from, String gold, FieldKind to, String cause) {
        WorldBuilder patched = World.builder().register(purse(gold(to)));
        assertRefused(patched, saveOfPurse(from, gold), "\"gold\" of \"game.purse\"", cause, "migration step");
    }

    @Test
    void nothingIsDroppedUnlessAStepSaysSo() {
        Snapshot saved = saveOfPurse(FieldKind.INT, "5");
        assertRefused(World.builder(), saved, "\"game.purse\"", "drop(\"game.purse\")");
        assertRefused(World.builder().register(purse()), saved, "dropField(\"game.purse\", \"gold\")");
        Component<DynamicRecord> empty = purse();
        WorldBuilder noGold =
                World.builder().register(empty).migration("game", 1, old -> old.dropField("game.purse", "gold"));
        assertThat(restored(noGold, saved).has(1, empty)).isTrue();
        WorldBuilder noPurse = World.builder().migration("game", 1, old -> old.drop("game.purse"));
        assertThat(restored(noPurse, saved).isAlive(1)).isTrue();
    }

    @Test
    void aConstantThatIsGoneIsRefusedOnlyWhereItIsUsed() {
        Component<DynamicRecord> old = purse(FieldSpec.ofEnum("metal", "GOLD", "TIN"));
        Component<DynamicRecord> today = purse(FieldSpec.ofEnum("metal", "SILVER", "GOLD"));
        World world = restored(World.builder().register(today), saveOf(old, old.defaults()));
        assertThat(world.get(1, today)).isEqualTo(today.defaults().with("metal", "gold"));
        assertRefused(
                World.builder().register(today),
                saveOf(old, old.defaults().with("metal", "tin")),
                "@Formerly(\"TIN\")");
    }

    @Test
    void stepsRunInOrderFromTheSavedVersionAndEachOnlyOnce() {
        Component<DynamicRecord> cents = purse(FieldSpec.of("cents", FieldKind.INT));
        Component<DynamicRecord> euros = purse(FieldSpec.of("euros", FieldKind.FLOAT));
        Consumer<SavedWorld> toCents = old -> old.records("game.purse")
                .forEach(purse -> purse.set("cents", 250 * purse.number("gold")).drop("gold"));
        Consumer<SavedWorld> toEuros = old -> old.entitiesWith("game.purse").forEach(rich -> {
            rich.get("game.purse")
                    .set("euros", rich.get("game.purse").number("cents") / 100)
                    .drop("cents");
            rich.add("test.item").set("id", 9);
        });
        Supplier<WorldBuilder> second = () -> World.builder().register(cents).migration("game", 1, toCents);
        Supplier<WorldBuilder> third = () -> World.builder()
                .register(euros, Item.LIST)
                .migration("game", 2, toEuros)
                .migration("game", 1, toCents);
        Snapshot first = saveOfPurse(FieldKind.INT, "5");
        Snapshot latest = save(restored(third.get(), first));
        for (Snapshot saved : List.of(first, save(restored(second.get(), first)), latest)) {
            World world = restored(third.get().register(Heat.TYPE), saved);
            assertThat(world.get(1, euros).get("euros")).isEqualTo(12.5f);
            assertThat(world.get(1, Item.LIST)).extracting(Item::id).containsExactly(9);
        }
        assertRefused(second.get(), latest, "\"game\" has version 3, and this world's has 2");
        assertRefused(
                third.get(), saveOf(cents, cents.defaults()), "step of \"game\" from version 1", "no field \"gold\"");
    }

    @Test
    void whatIsNewlyImpliedAppearsAndWhatWasRemovedStaysAway() {
        World old = Fixtures.builder().implies(Count.TYPE, Heat.TYPE).build();
        long whole = old.spawn(new Count(1));
        long stripped = old.spawn(new Count(2));
        old.remove(stripped, Heat.TYPE);
        World world = restored(Fixtures.builder().implies(Count.TYPE, Heat.TYPE, Marked.TYPE), save(old));
        assertThat(world.has(whole, Marked.TYPE) && world.has(stripped, Marked.TYPE))
                .isTrue();
        assertThat(world.has(whole, Heat.TYPE)).isTrue();
        assertThat(world.has(stripped, Heat.TYPE)).isFalse();
    }

    @Test
    void aNewStateResourceStartsAsItWasBuiltWhateverTheWorldHasDoneSince() {
        Tally tally = new Tally();
        tally.sum = 3;
        World world = World.builder().register(LIFE).resource(Tally.KEY, tally).build();
        world.write(Tally.KEY).sum = 99;
        world.restore(saveOf(LIFE, HERO));
        assertThat(tally.sum).isEqualTo(3);
        assertThat(world.get(1, LIFE)).isEqualTo(HERO);
    }

    @Test
    void workingStateThatNoLongerFitsStartsAfreshAndItsPluginIsTold() {
        Component<DynamicRecord> old =
                Component.of("game.notes", FieldSpec.of("gone", FieldKind.INT), FieldSpec.of("step", FieldKind.INT));
        Component<Notes> notes = Component.of(lookup(), "game.notes", Notes.class);
        List<Changes> told = new ArrayList<>();
        World world = restored(
                World.builder().register(notes).afterMigration((its, changes) -> told.add(changes)),
                saveOf(old, old.defaults().with("step", 4)));
        world.restore(save(world));
        assertThat(world.get(1, notes)).isEqualTo(new Notes(-1));
        assertThat(told).singleElement().matches(changes -> changes.has(notes));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aBusyWorldComesThroughAStepThatChangesNothingTickForTick(long seed) {
        World original = Ecosystem.populate(Ecosystem.builder(seed));
        for (int tick = 0; tick < 30; tick++) original.step();
        World world = restored(Ecosystem.builder(0).migration("game", 1, old -> {}), save(original));
        for (int tick = 0; tick < 30; tick++) {
            assertThat(world.hash()).isEqualTo(original.hash());
            original.step();
            world.step();
        }
    }

    @Test
    void aStepKeepsWorkingAfterItsTypeAndFieldsAreRenamed() {
        Consumer<SavedWorld> doubled =
                old -> old.records("game.life").forEach(life -> life.set("hp", 2 * life.number("hp")));
        World world = restored(World.builder().register(HEALTH).migration("game", 1, doubled), saveOf(LIFE, HERO));
        assertThat(world.get(1, HEALTH).points()).isEqualTo(180);
    }

    @Test
    void aComponentThatAStepAddsBringsWhatItImplies() {
        Supplier<WorldBuilder> game = () -> Fixtures.builder().implies(Count.TYPE, Heat.TYPE);
        World old = game.get().build();
        old.spawn(new Marked());
        World world = restored(
                game.get().migration("game", 1, saved -> saved.entities().get(0).add("test.count")), save(old));
        assertThat(world.has(1, Heat.TYPE)).isTrue();
    }

    @Test
    void namesCanMoveUpInAChainAndCannotBeSwapped() {
        FieldSpec silver = FieldSpec.of("silver", FieldKind.INT);
        Component<DynamicRecord> old = purse(gold(FieldKind.INT), silver);
        Component<DynamicRecord> today = purse(
                silver.formerly("gold"), FieldSpec.of("tin", FieldKind.INT).formerly("silver"));
        World world = restored(World.builder().register(today), saveOf(old, old.create(List.of(1, 2))));
        assertThat(world.get(1, today).values()).containsExactly(1, 2);
        assertThatThrownBy(() -> purse(gold(FieldKind.INT).formerly("silver"), silver.formerly("gold")))
                .hasMessageContaining("each other's former names");
    }

    @Test
    void aPluginCanRefuseWhatItCannotRebuildAndTheWorldStaysAsItWas() {
        WorldBuilder picky = World.builder()
                .register(LIFE)
                .resource(Tally.KEY, new Tally())
                .afterMigration((world, changes) -> {
                    world.despawn(1);
                    throw new SnapshotException("it is too old");
                });
        assertRefused(picky, saveOf(LIFE, HERO), "it is too old");
    }

    @Test
    void aRecordingIsOfOtherCodeEvenIfWhatHasChangedAppearsOnlyLater() throws IOException {
        Function<Component<?>, World> adding = type -> Fixtures.builder()
                .system("late", Phase.DECIDE, a -> a.with(Count.TYPE).adds(type), (rows, tick) -> {
                    if (tick.number() == 2) tick.commands().add(1, type);
                })
                .build();
        try (World old = adding.apply(purse())) {
            old.spawn(new Count(0));
            old.record(folder.resolve("old"), Map.of());
            while (old.tick() < 5) old.step();
        }
        try (Replay replay = Recording.open(folder.resolve("old")).replayIn(adding.apply(purse(gold(FieldKind.INT))))) {
            replay.seek(4);
            assertThat(replay.difference()).isEmpty();
            assertThat(replay.approximateTicks()).isEqualTo(2);
        }
    }

    private record OldHit(int amount) {}

    @Formerly("game.hit")
    private record Damage(float spread, @Formerly("amount") long points) {}

    /** Each input's number, times a factor, is added up in the first entity. */
    private static WorldBuilder counting(EventType<?> input, ToLongFunction<Events> number, int factor) {
        return Fixtures.builder()
                .input(input)
                .system("count", Phase.DECIDE, a -> a.reads(input).writes(Count.TYPE), tick -> {
                    Events events = tick.events(input);
                    if (events.size() == 0) return;
                    tick.set(1, Count.VALUE, tick.get(1, Count.VALUE) + factor * (int) number.applyAsLong(events));
                });
    }

    @Test
    void aRecordingOfOlderCodeGetsItsInputsAndTakesUpEachCheckpoint() throws IOException {
        EventType<OldHit> hit = EventType.of(lookup(), "game.hit", OldHit.class);
        EventType<Damage> damage = EventType.of(lookup(), "game.damage", Damage.class);
        try (World old = counting(hit, events -> events.read(hit.intField("amount"))[0], 1)
                .register(LIFE)
                .build()) {
            old.spawn(new Count(0), HERO);
            old.record(folder.resolve("old"), Map.of());
            while (old.tick() < 310) {
                if (old.tick() == 100) old.spawn(new Count(-1));
                old.offer(new OldHit(2));
                old.step();
            }
        }
        World world = counting(damage, events -> events.read(damage.longField("points"))[0], 10)
                .register(HEALTH)
                .build();
        try (Replay replay = Recording.open(folder.resolve("old")).replayIn(world)) {
            Map<Long, Integer> counts = new HashMap<>();
            while (replay.step()) counts.put(world.tick(), world.get(1, Count.VALUE));
            assertThat(counts).containsAllEntriesOf(Map.of(299L, 5980, 300L, 600, 301L, 620, 310L, 620));
            assertThat(world.get(2, Count.VALUE)).isEqualTo(-1);
            assertThat(replay.difference()).isEmpty();
            assertThat(replay.approximateTicks()).isEqualTo(310);
            assertThat(replay.skippedChanges()).isOne();
        }
        assertThat(Recording.open(folder.resolve("old")).release()).isEqualTo(Release.name());
    }

    @Test
    void aTypeWithoutARecordWorksInPrefabsSystemsAndInputs() {
        Component<DynamicRecord> purse =
                purse(gold(FieldKind.INT).withDefault("10").withRange(0, 99));
        EventType<DynamicRecord> gift = EventType.of("game.gift", gold(FieldKind.INT));
        ListComponent<DynamicRecord> coins = ListComponent.of("game.coin", 2, FieldSpec.ofEnum("metal", "TIN", "GOLD"));
        Prefab miser = Prefab.named("miser")
                .with(purse.defaults().with("gold", 20), coins.defaults().with("metal", "gold"));
        World world = World.builder()
                .register(coins)
                .prefab(miser, 1)
                .input(gift)
                .system(
                        "give",
                        Phase.DECIDE,
                        a -> a.writes(purse).reads(gift),
                        (rows, tick) -> rows.write(purse.intField("gold"))[rows.from()] +=
                                tick.events(gift).read(gift.intField("gold"))[0])
                .build();
        long entity = world.spawn(miser);
        world.offer(gift.defaults().with("gold", 3));
        world.step();
        assertThat(world.get(entity, purse).get("gold")).isEqualTo(23);
        assertThat(world.get(entity, coins))
                .singleElement()
                .hasToString(coins.defaults().with("metal", "GOLD").toString());
        assertThatThrownBy(() -> world.set(entity, purse.defaults().with("gold", 100)))
                .hasMessageContaining("0 to 99");
        assertThatThrownBy(() -> purse.defaults().with("gold", 1.5))
                .hasMessageContaining("game.purse.gold is of kind int");
    }
}
