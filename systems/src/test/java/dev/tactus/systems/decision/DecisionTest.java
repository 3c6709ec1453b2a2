package dev.tactus.systems.decision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.decision.Ability;
import dev.tactus.components.decision.Action;
import dev.tactus.components.decision.ActionEnded;
import dev.tactus.components.decision.ActionStarted;
import dev.tactus.components.decision.Activity;
import dev.tactus.components.decision.Branch;
import dev.tactus.components.decision.Decisions;
import dev.tactus.components.decision.Mind;
import dev.tactus.components.decision.Relation;
import dev.tactus.components.decision.SetRelation;
import dev.tactus.components.hunt.Caught;
import dev.tactus.components.hunt.Quarry;
import dev.tactus.components.level.Zone;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.motion.Heading;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.perception.Memory;
import dev.tactus.components.perception.Proxy;
import dev.tactus.components.perception.Sight;
import dev.tactus.components.perception.Team;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Disabled;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.RecordBuilder;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.systems.hunt.CatchingPlugin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DecisionTest {
    private static final FloatField IMPACT = Action.TYPE.floatField("impact");
    private static final Action STAY = action(Action.Movement.STAY, 0, 0).build();

    /** A wall at x 20 to 21, from z 0 to 30. */
    private static final GridMap YARD = GridMap.of(60, 40, (column, row) -> column == 20 && row < 30);

    private static final Decisions HUNT = new Decisions(
            Map.of(
                    "stomp",
                    action(Action.Movement.APPROACH, 2, 0.2f).with(IMPACT, 1).build(),
                    "wave",
                    STAY,
                    "dance",
                    action(Action.Movement.OWN, 0, 99).build()),
            Map.of(),
            Map.of(
                    "a",
                    Map.of("stomp", 1.0),
                    "b",
                    Map.of("wave", 1.0),
                    "c",
                    Map.of("dance", 1.0),
                    "none",
                    Map.of("wave", 0.0)),
            Map.of("enemy", "a", "friend", "b", "partner", "c", "ignore", "none"),
            Map.of("brute", List.of("enemy"), "moody", List.of("enemy", "friend")),
            "");

    private static final Decisions TREE = new Decisions(
            Map.of(
                    "a",
                    STAY,
                    "b",
                    STAY,
                    "kick",
                    STAY,
                    "bite",
                    Action.TYPE
                            .builder(STAY)
                            .with(Action.TYPE.intField("needs"), Symbol.of("teeth"))
                            .build(),
                    "dive",
                    STAY,
                    "peek",
                    Action.TYPE
                            .builder(STAY)
                            .with(Action.TYPE.intField("when"), Action.When.HIDDEN)
                            .build()),
            Map.of(
                    "attack",
                    new Branch("", List.of("kick", "bite", "air")),
                    "air",
                    new Branch("wings", List.of("dive"))),
            Map.of(
                    "flat",
                    Map.of("a", 100.0, "b", 50.0, "kick", 10.0),
                    "deep",
                    Map.of("a", 50.0, "attack", 50.0, "kick", 1.0, "bite", 1.0, "air", 2.0, "dive", 7.0),
                    "biting",
                    Map.of("attack", 99.0, "bite", 1.0, "peek", 1.0)),
            Map.of("flat", "flat", "deep", "deep", "biting", "biting"),
            Map.of(),
            "deep");

    private static WorldBuilder with(Decisions decisions) {
        return World.builder()
                .checked(true)
                .resource(GridMap.RESOURCE, YARD)
                .resource(Decisions.RESOURCE, decisions)
                .plugin(new DecisionPlugin())
                .plugin(new CatchingPlugin());
    }

    private static long hunter(World world, Mind mind) {
        return world.spawn(new Position(5.5f, 0, 35.5f), mind, new Sight(30, 0, 360, 0), new Memory(20));
    }

    private static void run(World world, int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.step();
        }
    }

    @Test
    void weightsAreNormalisedWithinEachBranchAfterAbilitiesHaveClosedSome() {
        assertThat(TREE.probabilities("flat", Set.of(), true))
                .isEqualTo(Map.of("a", 0.625, "b", 0.3125, "kick", 0.0625));
        assertThat(TREE.probabilities("deep", Set.of("teeth", "wings"), true))
                .isEqualTo(Map.of("a", 0.5, "kick", 0.125, "bite", 0.125, "dive", 0.25));
        assertThat(TREE.probabilities("deep", Set.of(), true)).isEqualTo(Map.of("a", 0.5, "kick", 0.5));
        assertThat(TREE.probabilities("biting", Set.of(), false)).isEqualTo(Map.of("peek", 1.0));
        assertThat(TREE.probabilities("biting", Set.of(), true)).isEmpty();
    }

    @Test
    void choicesPassAChiSquareTest() {
        World world = with(TREE).seed(7).build();
        Map<String, Integer> counts = new HashMap<>();
        world.onEvent(ActionStarted.TYPE, event -> counts.merge(event.action().name(), 1, Integer::sum));
        for (int i = 0; i < 100; i++) {
            world.spawn(new Position(5, 0, 5), Mind.TYPE.defaults(), new Ability("teeth"), new Ability("wings"));
        }
        run(world, 400);
        Map<String, Double> expected = Map.of("a", 20_000.0, "kick", 5000.0, "bite", 5000.0, "dive", 10_000.0);
        assertThat(counts).containsOnlyKeys(expected.keySet());
        assertThat(expected.keySet().stream()
                        .mapToDouble(name -> Math.pow(counts.get(name) - expected.get(name), 2) / expected.get(name))
                        .sum())
                .as("the 1% point for three degrees of freedom")
                .isLessThan(11.345);
    }

    /** The prey is seen by the wall's end, and at tick 10 it is behind the wall. */
    private static List<Activity> chase(Mind.Pursuit pursuit, LongFunction<Position> hiding, List<Position> steps) {
        World world = with(HUNT).build();
        long hunter = hunter(world, new Mind(Symbol.of("brute"), pursuit, 1, 1));
        long prey = world.spawn(new Position(18.5f, 0, 31.5f), new Team("prey"));
        List<Activity> activities = new ArrayList<>();
        for (int tick = 0; tick < 260; tick++) {
            if (tick >= 10) {
                world.set(prey, hiding.apply(tick));
            }
            world.step();
            activities.add(world.get(hunter, Activity.TYPE));
            steps.add(world.get(hunter, Position.TYPE));
        }
        return activities;
    }

    @ParameterizedTest
    @EnumSource
    void movingAHiddenTargetDoesNotChangeWhatItsPursuerDoes(Mind.Pursuit pursuit) {
        List<Position> first = new ArrayList<>();
        List<Position> second = new ArrayList<>();
        List<Activity> still = chase(pursuit, tick -> new Position(22, 0, 2), first);
        assertThat(chase(pursuit, tick -> new Position(21.5f + tick % 3, 0, tick % 11), second))
                .isEqualTo(still);
        assertThat(second).isEqualTo(first);
        assertThat(first.get(259).x()).isCloseTo(18.5f, within(1e-3f));
        assertThat(still.stream().filter(each -> each.stage() == Activity.Stage.WAITING))
                .hasSize(pursuit == Mind.Pursuit.PROXY ? 0 : 30);
        assertThat(first.get(39).equals(first.get(10))).as("it stands").isEqualTo(pursuit != Mind.Pursuit.PROXY);
        assertThat(still).anyMatch(each -> each.stage() == Activity.Stage.LOOKING);
    }

    @Test
    void lookingRoundFindsATargetThatIsBehindTheHunter() {
        World world = with(HUNT).build();
        long hunter = hunter(world, mind("brute"));
        world.set(hunter, new Sight(30, 0, 60, 0));
        world.set(hunter, new Heading(1, 0));
        long prey = world.spawn(new Position(15.5f, 0, 35.5f), new Team("prey"), new Quarry(true, 1));
        List<Caught> caught = new ArrayList<>();
        world.onEvent(Caught.TYPE, caught::add);
        run(world, 5);
        world.set(prey, new Position(2.5f, 0, 35.5f));
        while (caught.isEmpty() && world.tick() < 400) {
            world.step();
        }
        assertThat(caught).containsExactly(new Caught(hunter, prey, Symbol.of("stomp")));
        run(world, 29);
        assertThat(world.has(prey, Disabled.TYPE)).isTrue();
        assertThat(world.get(hunter, Proxy.LIST)).isEmpty();
        world.step();
        assertThat(world.has(prey, Disabled.TYPE)).isFalse();
        assertThat(world.get(prey, Position.X)).isNotEqualTo(2.5f);
    }

    @Test
    void aRelationChangesInMidRunWithinWhatThePersonalityAllows() {
        World world = with(HUNT).build();
        long moody = hunter(world, mind("moody"));
        world.set(moody, Relation.LIST, List.of(new Relation(Symbol.of("enemy"), Symbol.of("prey"), Entities.NONE)));
        long brute = hunter(world, mind("brute"));
        long free = hunter(world, Mind.TYPE.defaults());
        long prey = world.spawn(new Position(30.5f, 0, 35.5f), new Team("prey"));
        Supplier<List<String>> actions = () -> Stream.of(moody, brute, free)
                .map(each -> world.get(each, Activity.TYPE).action().name())
                .toList();
        run(world, 3);
        assertThat(actions.get()).containsExactly("stomp", "stomp", "");
        for (long agent : List.of(moody, brute, free)) {
            world.offer(new SetRelation(agent, Symbol.of("friend"), Symbol.NONE, prey));
        }
        world.step();
        assertThat(actions.get()).containsExactly("wave", "stomp", "wave");
        world.offer(new SetRelation(moody, Symbol.NONE, Symbol.NONE, prey));
        world.offer(new SetRelation(free, Symbol.of("ignore"), Symbol.NONE, prey));
        world.step();
        assertThat(actions.get()).containsExactly("stomp", "stomp", "");
    }

    @Test
    void aPluginCarriesOutAnActionOfItsOwn() {
        World world = with(HUNT)
                .system(
                        "dance",
                        Phase.DECIDE,
                        access -> access.writes(Activity.TYPE).after(DecisionPlugin.DECIDE),
                        (rows, tick) -> {
                            for (int i = rows.from(); i < rows.to(); i++) {
                                if (rows.read(Activity.ACTION)[i]
                                                == Symbol.of("dance").id()
                                        && rows.read(Activity.TICKS)[i] == 4) {
                                    rows.write(Activity.STAGE)[i] = Activity.Stage.DONE.ordinal();
                                }
                            }
                        })
                .build();
        long dancer = hunter(world, Mind.TYPE.defaults());
        world.set(dancer, Relation.LIST, List.of(new Relation(Symbol.of("partner"), Symbol.of(""), Entities.NONE)));
        long partner = world.spawn(new Position(9, 0, 35), new Team("guests"));
        List<ActionEnded> ended = new ArrayList<>();
        world.onEvent(ActionEnded.TYPE, ended::add);
        run(world, 6);
        assertThat(ended)
                .containsExactly(new ActionEnded(dancer, Symbol.of("dance"), partner, ActionEnded.Result.DONE));
    }

    @Test
    void whatDoesNotFitIsRefused() {
        Map<String, Action> one = Map.of("a", STAY);
        assertThatThrownBy(() -> new Decisions(one, Map.of(), Map.of("p", Map.of("a", -1.0)), Map.of(), Map.of(), ""))
                .hasMessageContaining("weighs -1.0");
        assertThatThrownBy(() -> new Decisions(
                        one,
                        Map.of("x", new Branch("", List.of("y")), "y", new Branch("", List.of("x"))),
                        Map.of(),
                        Map.of(),
                        Map.of(),
                        ""))
                .hasMessageContaining("lies within itself");
        assertThatThrownBy(() -> new Decisions(one, Map.of(), Map.of(), Map.of(), Map.of("p", List.of("foe")), ""))
                .hasMessageContaining("unknown relation \"foe\"");
    }

    @ParameterizedTest
    @EnumSource
    void targetsThatCannotBeHadDoNotKeepAHunterFromOneThatCan(Walker.Unreachable unreachable) {
        World world = with(HUNT).build();
        world.set(hunter(world, mind("brute")), new Walker(3, unreachable));
        world.spawn(new Position(5, 0, 26), Zone.circle(Zone.Rule.EXCLUDED, 7));
        for (int x = 5; x < 7; x++) {
            world.spawn(new Position(x, 0, 26), new Team("prey"));
        }
        long free = world.spawn(new Position(30, 0, 35), new Team("prey"), new Quarry(false, 0));
        run(world, 1300);
        assertThat(world.isAlive(free)).isFalse();
    }

    @Test
    void aStrikeDoesNotCatchThroughAWall() {
        World world = with(new Decisions(
                        Map.of("slam", Action.TYPE.builder(STAY).with(IMPACT, 5).build()),
                        Map.of(),
                        Map.of("p", Map.of("slam", 1.0)),
                        Map.of(),
                        Map.of(),
                        "p"))
                .build();
        world.spawn(new Position(19, 0, 5), Mind.TYPE.defaults());
        List<Long> quarry = Stream.of(22, 16)
                .map(x -> world.spawn(new Position(x, 0, 5), new Quarry(false, 0)))
                .toList();
        run(world, 3);
        assertThat(quarry).map(world::isAlive).containsExactly(true, false);
    }

    private static RecordBuilder<Action> action(Action.Movement movement, float reach, float seconds) {
        return Action.TYPE
                .builder()
                .with(Action.TYPE.intField("movement"), movement)
                .with(Action.TYPE.floatField("reach"), reach)
                .with(Action.TYPE.floatField("seconds"), seconds);
    }

    private static Mind mind(String personality) {
        return Mind.TYPE
                .builder()
                .with(Mind.PERSONALITY, Symbol.of(personality))
                .build();
    }
}
