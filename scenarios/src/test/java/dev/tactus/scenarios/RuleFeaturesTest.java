package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.rig.LoadedModule;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.DoubleField;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.net.client.Replica;
import dev.tactus.net.client.ReplicaClient;
import dev.tactus.net.client.ReplicaListener;
import dev.tactus.net.model.Role;
import dev.tactus.net.server.ReplicaServer;
import dev.tactus.net.transport.LinkConditions;
import dev.tactus.net.transport.SimulatedLink;
import dev.tactus.systems.rules.RulesPlugin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rules together with the rest of Tactus. */
class RuleFeaturesTest {
    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return RuleFiles.file(folder, text);
    }

    private World after(int ticks, String text) throws IOException {
        return RuleFiles.after(folder, ticks, text);
    }

    /** All stand in the middles of cells, and each moves before the next one looks. */
    @ParameterizedTest
    @CsvSource({"true, 1, emptyCell", "false, 2, emptyCell", "false, 2.5, emptyCell", "true, 3, nextCell"})
    void aSquareOfCellsHoldsWhatALookAtAllFinds(boolean torus, double reach, String move) throws IOException {
        String apart = "abs(position.%1$s - self.position.%1$s)";
        String gap = torus ? "lesser(" + apart + ", 14 - " + apart + ")" : apart;
        World world = after(10, """
                plugins: [rules]
                space: {width: 14, depth: 14, torus: %s}
                variables: {wrong: 0, seen: 0}
                components: {dot: {size: 0}, red: {}}
                prefabs: {dot: {dot: {}, position: {}}, red: {dot: {}, red: {}, position: {}}}
                spawns: {dots: {prefab: dot, count: 60}, reds: {prefab: red, count: 60}}
                rules:
                  settle: {on: start, each: dot, steps: cell = emptyCell(); dot.size = floor(random() * 9)}
                  look:
                    each: dot
                    order: random
                    steps:
                      - let reds = count(around(%s) and red and dot.size != 3)
                      - wrong += reds != count(other != self and %s <= %2$s and %s <= %2$s and red and dot.size != 3)
                      - wrong += sum(dot.size, around(%2$s)) != sum(dot.size, other != self and %3$s <= %2$s and %4$s <= %2$s)
                      - seen += reds; cell = %s()
                      - if random() < 0.03 then despawn
                """.formatted(torus, reach, gap.formatted("x"), gap.formatted("z"), move));
        assertThat(world.metric("wrong")).isZero();
        assertThat(world.metric("seen")).isGreaterThan(1000);
    }

    @Test
    void aMisspeltNameInQuotesIsRefusedUnlessSomethingGivesIt() throws IOException {
        String model = """
                plugins: [rules]
                components: {person: {state: well}}
                rules:
                  heal: {each: 'person.state == "%s"', steps: 'person.state = "well"'}
                  catch: {each: 'person.state == "well"', steps: 'person.state = "infected"'}
                """;
        Scenario.fromFile(file(model.formatted("infected"))).load();
        Outcome.of("check", file(model.formatted("infcted"))).assertBadInput(":5:33:", "did you mean \"infected\"");
    }

    @Test
    void theConsoleAndInputsSetVariablesAndSendEvents() throws IOException {
        World world = after(1, """
                plugins: [rules]
                variables: {gold: 5, tax: 0}
                events: {gift: {amount: 1}}
                rules: {take: {on: gift, steps: gold += gift.amount - tax}}
                inputs: [{tick: 0, setVariable: {name: tax, value: 2}}]
                """);
        Map<String, Control> controls =
                new RulesPlugin().controls(world).stream().collect(Collectors.toMap(Control::label, each -> each));
        world.offer(controls.get("gold").input(Entities.NONE, Map.of("value", "100")));
        world.offer(controls.get("gift").input(Entities.NONE, Map.of("amount", "10")));
        world.step();
        assertThat(world.metrics()).containsEntry("gold", 108.0).containsEntry("tax", 2.0);
    }

    @Test
    void aStateGivesAPreset() throws IOException {
        World world = after(60, """
                map: {rows: ["....................", "....................", "...................."]}
                plugins: [rules, decisions]
                decisions: {import: "library:decisions.json", presets: {afraid: {flee: 1}}, relations: {fearful: afraid}}
                machines:
                  mood:
                    bold: {to: [{state: scared, after: 1}]}
                    scared: {enter: 'emit setRelation with agent = self, team = "men", name = "fearful"'}
                prefabs:
                  orc: {mood: {}, walker: {}, notices: [men], sight: {range: 30, loseRange: 30, fieldOfView: 360}, mind: {}, relation: [{team: men, name: enemy}]}
                  man: {team: {name: men}}
                spawns: {orc: {prefab: orc, at: [10, 1.5]}, man: {prefab: man, at: [1, 1.5]}}
                metrics:
                  fledAt: first(any(activity.action == "flee"))
                """);
        assertThat(world.metric("fledAt")).isBetween(31.0, 34.0);
    }

    @Test
    void aStateGivesAnIkModule() throws IOException {
        String model = """
                plugins: [rules, ik]
                ik: {modules: {sneak: {modifiers: [{crouch: {depth: 0.3}}]}}}
                machines:
                  mood:
                    bold: {to: [{state: wary, after: 1}]}
                    wary: {enter: 'emit switchModule with entity = self, module = "%s"'}
                prefabs: {thief: {mood: {}, rigged: {rig: biped}}}
                spawns: {thief: {prefab: thief, at: [1, 1]}}
                """;
        for (int ticks : new int[] {29, 33}) {
            World world = after(ticks, model.formatted("sneak"));
            Cursor rows = world.query(Query.with(LoadedModule.LIST));
            rows.next();
            assertThat(rows.read(LoadedModule.LIST).size(rows.from())).isEqualTo(ticks / 30);
        }
        Outcome.of("check", file(model.formatted("snaek"))).assertBadInput("did you mean \"sneak\"");
    }

    @Test
    @SuppressWarnings("try") // The server lasts for the block.
    void aClientGetsADeclaredComponent() throws IOException {
        World world = after(0, """
                plugins: [rules, replication]
                replication: {components: {health: 0}}
                components: {health: {points: 100}}
                prefabs: {player: {viewer: {}}, orc: {networked: {}, health: {}}}
                spawns: {player: {prefab: player, at: [1, 1]}, orc: {prefab: orc, at: [2, 1]}}
                rules: {bleed: {each: health.points > 90, steps: health.points -= 2.5}}
                """);
        Component<?> health = (Component<?>) world.types().stream()
                .filter(type -> type.name().equals("model.health"))
                .findAny()
                .orElseThrow();
        List<Double> seen = new ArrayList<>();
        ReplicaListener listener = new ReplicaListener() {
            @Override
            public void changed(Replica replica, Component<?> type) {
                if (type.equals(health)) seen.add(replica.get((DoubleField) health.field("points")));
            }
        };
        SimulatedLink link = new SimulatedLink(1, new LinkConditions(0, 0));
        try (ReplicaServer server = ReplicaServer.attach(world, link.server(), token -> Role.PLAYER);
                ReplicaClient client = new ReplicaClient(link.connect(), "", List.of(health), listener)) {
            while (world.tick() < 10) {
                world.step();
                link.advance(1 / 30.0);
                client.poll();
            }
        }
        assertThat(seen).endsWith(92.5, 90.0);
    }
}
