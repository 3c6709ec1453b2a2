package dev.tactus.perf;

import dev.tactus.scenarios.Library;
import dev.tactus.scenarios.Scenario;
import dev.tactus.scenarios.ScenarioLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A library scenario at a small size, and how its run ends. A hash changes only in a commit that says why; the metric
 * beside it shows whether behaviour changed too, or only the layout of state.
 */
record Golden(String name, Map<String, String> params, int ticks, String hash, String metric, double value) {
    private static final List<Golden> ALL = List.of(
            // The budget is small, so that searches are queued and under way when a snapshot is taken.
            new Golden(
                    "crowd",
                    Map.of("agents", "600", "plugins.navigation.budgetExpansions", "64"),
                    600,
                    "724c3ad9f1729fbf",
                    "arrivals",
                    175),
            new Golden(
                    "hunt",
                    Map.of("giants", "12", "prey", "150", "plugins.navigation.budgetExpansions", "200"),
                    600,
                    "c5b2aef9878749c5",
                    "caught",
                    36),
            new Golden(
                    "horde",
                    Map.of("zombies", "1100", "players", "3", "latency", "0.2", "loss", "0.05", "map.repeat", "4"),
                    450,
                    "972ebff96492bd52",
                    "arrivals",
                    18),
            new Golden("cart", Map.of(), 900, "38d6948745ecfe29", "arrivals", 9),
            // The last come late, and some have to wait for room.
            new Golden(
                    "evacuation",
                    Map.of("people", "400", "exits", "3", "spawns.people.rate", "40"),
                    600,
                    "2de29e336b59356b",
                    "exits",
                    106),
            // The small budget stretches searches over ticks.
            new Golden(
                    "keep",
                    Map.of("thieves", "30", "plugins.navigation.budgetExpansions", "64"),
                    1200,
                    "9ff7c15dd6e0330d",
                    "crossings",
                    11),
            new Golden("flocking", Map.of(), 100, "1ac8f9a5b4c8c80a", "alignment", 0.170849188415672),
            new Golden("schelling", Map.of(), 20, "fd36f37f46ad83ab", "happy", 0.9995),
            new Golden("wolfSheep", Map.of("regrowth", "20"), 100, "e3bddaef7fcf51b1", "wolvesLeft", 63),
            new Golden("epidemic", Map.of(), 100, "4e2043effb50590c", "attackRate", 0.7755),
            new Golden("towers", Map.of(), 3600, "24f3d784e33047e3", "slainCreeps", 41),
            new Golden("outbreak", Map.of(), 600, "5e54a191750a23a8", "kills", 14),
            new Golden("patrol", Map.of(), 900, "71de410d6119dd41", "pointsReached", 137),
            new Golden(
                    "battle",
                    Map.of("battles", "200", "turnSeconds", "0.5"),
                    300,
                    "c61f3ec06c7ea200",
                    "playerWon",
                    0.715),
            new Golden(
                    "town",
                    Map.of("spawns.folk.count", "200", "spawns.children.count", "50"),
                    300,
                    "7644152b96303744",
                    "caught",
                    7),
            new Golden("pose", Map.of("bipeds", "140"), 300, "b673233fe0966bbd", "footfalls", 2578),
            new Golden("companion", Map.of("pairs", "30"), 900, "a415c73443c9fcf3", "objectsTaken", 1595));

    /** One for each library scenario, so that a new scenario fails here until it has its own. */
    static Stream<Golden> ofLibrary() {
        return Library.names().stream()
                .map(name -> ALL.stream()
                        .filter(golden -> golden.name.equals(name))
                        .findFirst()
                        .orElseThrow(() -> new AssertionError("add a Golden for library scenario " + name)));
    }

    /** Whether clients steer it, which no snapshot holds. A restore then goes on alike only with their recorded inputs. */
    boolean hasPlayers() {
        return name.equals("outbreak");
    }

    Scenario scenario() {
        ScenarioLoader loader = Scenario.fromLibrary(name);
        params.forEach(loader::set);
        return loader.load();
    }

    /** The arguments of a command for this scenario. */
    List<String> command(String command, Object... more) {
        List<String> words = new ArrayList<>(List.of(command, name));
        params.forEach((key, text) -> words.addAll(List.of("--set", key + "=" + text)));
        for (Object word : more) {
            words.add(word.toString());
        }
        return words;
    }

    @Override
    public String toString() {
        return name;
    }
}
