package dev.tactus.perf;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The text of a small scenario whose level, features and values all come from a seed. */
final class RandomScenario {
    /** What a prefab may have, in any mix. {@code 1..5} stands for a number in that range, and {@code (a|b)} for one of those, so real brackets are « and ». */
    private static final List<String> TRAITS = List.of(
            "body: {radius: 0.1..0.9}",
            "agentClass: {name: (small|large), maxSlope: 20..90}",
            "walker: {speed: 0..7, unreachable: (best-reach|give-up)}",
            "wander: {radius: (0|0.5..9), pause: 0..1}",
            "patrol: {end: (stop|back|loop)}",
            "avoidance: {yielding: (0|0..2), horizon: 0.2..2, model: (nimble|pedestrian), side: (none|left)}",
            "destination: [a, c, bell]",
            "flow: {lure: bell}",
            "team: {name: (red|blue)}",
            "notices: [(red|blue)]\n    sight: {range: 1..12, loseRange: 12..15, fieldOfView: 10..360}\n    hearing: {}\n    memory: {seconds: 0..3}",
            "mind: {personality: (hostile|gentle|fickle), pursuit: (proxy|stop-and-search)}\n    ability: [stomp, grab]",
            "footsteps: {range: 0..15}",
            "quarry: {respawnSeconds: 0..2}",
            "rigged: {rig: biped, scale: 0.5..3}\n    module: [footing]\n    gesture: [{action: stomp, module: stomp, limb: rightFoot}]",
            "(visitor: {range: 1..30}|runner: {speed: 1..6}|companion: {leader: hero, delay: 0..1, mode: smart}|companion: {leader: hero, mode: delayed})",
            "networked: {}",
            "goal: {x: 0..24, y: (0|3), z: 0..24, reach: (0|0..3)}",
            "health: {points: 1..90}",
            "mood: {}",
            "children:\n      lamp: {attachment: {offset: [0..1, 0..2, 0..1], rotation: {yaw: 0..360}}, (health|networked|heading): {}, children: {wick: {attachment: {offset: [0, 0, 0..1]}}}}");

    private static final String FRAME = """
        version: 1
        rate: (10|30|60)
        LEVEL
        plugins:
          navigation: {lanes: (1|3|8), budgetExpansions: (64|400|10000)}
          rules: {}
          audience: {latency: 0..0.4, loss: 0..0.3}
        PLUGINS
        decisions: {import: library:decisions.json, alone: (roaming|"")}
        ik:
          modules:
            footing: {modifiers: [footLock, footOnGround, pelvisOffset]}
            stomp: {modifiers: [{stomp: {limb: rightFoot, aimed: true}}]}
        variables: {bites: 0}
        components: {health: {points: 30}}
        events: {bite: {by: none, whom: none}}
        rules:
          snap:
            each: health
            order: random
            every: 0.1..1
            steps:
              - let prey = (pick|nearest)«near«1..6» and health»
              - if prey then emit bite with by = self, whom = prey
          wound: {on: bite, steps: "bites += 1; bite.whom.health.points -= 0..40"}
          die: {each: health.points <= 0, steps: (despawn|spawn ghost; despawn|health.points = 9|switch health off)}
          swarm: {each: health.points < 20 and walker, steps: "(hold|go to 0..24, 0..24 within 0..2|follow nearest«near«9» and health» within 1)"}
          jump: {each: mood and not walker and not runner, every: 0.5, steps: position.x = 1..9}
        machines:
          mood:
            calm: {to: [{state: cross, after: 0.1..2}]}
            cross: {steps: "go to 0..24, 0..24", to: [{state: calm, on: bite}, {state: calm, after: 0.2..2}]}
        zones:
          a: {rule: (excluded|none), trigger: true, for: [small], at: [8..24, 8..24], radius: 0.5..5}
          b: {rule: (wall|pit|FLOOR), at: [12..24, 12..24], size: [0.5..6, 0.5..6]}
          c: {rule: costly, cost: 1..9, for: [large], at: [0..24, 0..24], polygon: [[0, 0], [1..9, 0], [0, 1..9]]}
          d: {at: [10..24, 10..24], radius: 0.5..2, with: {sink: {}, countingArea: {}, countingLine: {x: -9, z: 3}}}
        inputs:
          - {tick: (20|50), switchZone: {zone: b, on: false}}
          - {tick: (30|90), teleport: {entity: a, x: 0..24, z: 0..24}}
          - {tick: (10|45|70), attach: {entity: bell, carrier: hero, offset: [0..1, 0..2, 0..1]}}
          - {tick: (55|100), detach: {entity: bell}}
          - {tick: 40, steer: {runner: hero, jump: true}}
        prefabs:
          round: {waypoint: [{x: 0..24, z: 0..24, radius: 0..3}, {x: 0..24, z: 0..24, pause: 0..1}]}
          stall: {smartObject: {action: use}}
          bell: {attachment: {}, lure: {range: 2..20}, wander: {}, team: {name: red}, agentClass: {name: small}}
          hero: {runner: {}, wander: {}, viewer: {}, team: {name: blue}, agentClass: {name: large}}
          ghost: {position: {}, velocity: [0..1, 0, 0]}
          person: {body: {radius: 0.15..0.35}, walker: {speed: 0.8..3}, avoidance: {model: (nimble|pedestrian)}, goal: {x: 0..24, y: (0|3), z: 0..24}}
        PREFABS
        spawns:
          round: {prefab: round}
          stalls: {prefab: stall, count: 3, at: anywhere}
          bell: {prefab: bell, at: anywhere}
          hero: {prefab: hero, at: [2, 2]}
          crowd: {prefab: person, count: (0|0|0|25|60), at: {from: [1, 1], to: [12, 12]}}
        SPAWNS
        """;

    private final SplittableRandom random;

    private RandomScenario(long seed) {
        random = new SplittableRandom(seed);
    }

    static String of(long seed) {
        return new RandomScenario(seed).text();
    }

    private String text() {
        boolean storeys = random.nextInt(3) == 0;
        String text = FRAME.replace("LEVEL", storeys ? house() : grid())
                .replace("FLOOR", storeys ? "wall" : "floor")
                .replace(
                        "PLUGINS",
                        Stream.of(
                                        "wander",
                                        "patrols",
                                        "avoidance",
                                        "flow",
                                        "gestures",
                                        "catching",
                                        "companions",
                                        "destinations",
                                        "study")
                                .map(name -> "  " + name + ": {}\n")
                                .collect(Collectors.joining()))
                .replace("PREFABS", lines(4, kind -> "  kind" + kind + ":\n    position: {}\n" + traits()))
                .replace(
                        "SPAWNS",
                        lines(
                                4,
                                kind -> "  kind" + kind + ": {prefab: kind" + kind + ", count: " + random.nextInt(12)
                                        + ", at: {from: [1, 1], to: [9, 9]}, start: (0|0|0..1), rate: (1000000|2..9)}\n"));
        text = Pattern.compile("\\(([^()]*)\\)")
                .matcher(text)
                .replaceAll(found -> pick(found.group(1).split("\\|", -1)));
        return Pattern.compile("(\\d+(?:\\.\\d+)?)\\.\\.(\\d+(?:\\.\\d+)?)")
                .matcher(text.replace('«', '(').replace('»', ')'))
                .replaceAll(range -> String.format(
                        Locale.ROOT,
                        "%.2f",
                        random.nextDouble(Double.parseDouble(range.group(1)), Double.parseDouble(range.group(2)))));
    }

    private String grid() {
        return "map: {rows: [" + lines(26, row -> "'" + rowOf(row) + "',")
                + "], cellSize: (1|1|2), heights: {height: (0.01|0..3), seed: 1, apart: 6..20}}";
    }

    /** A floor with some walls, and a ramp and a link up to a deck. */
    private String house() {
        String obj =
                "v 0 0 0;v 26 0 0;v 26 0 26;v 0 0 26;f -4 -3 -2 -1;v 13 3 0;v 26 3 0;v 26 3 9;v 13 3 9;f -4 -3 -2 -1;v 20 3 9;v 24 3 9;v 24 0 16;v 20 0 16;f -4 -3 -2 -1;"
                        + lines(6, unused -> wall());
        return "map: {file: house.obj, cellSize: 0.2}\nfiles: {house.obj: \"" + obj.replace(";", "\\n")
                + "\"}\nlinks: {up: {kind: (ladder|jump|lift), at: [12, 0, 2], to: [14, 3, 2], speed: 1..4}}";
    }

    private String wall() {
        int x = random.nextInt(6, 19);
        int z = random.nextInt(7, 21);
        return "v %1$d 0 %2$d;v %3$d 0 %4$d;v %3$d 2.5 %4$d;v %1$d 2.5 %2$d;f -4 -3 -2 -1;"
                .formatted(x, z, x + random.nextInt(1, 4), z + random.nextInt(-2, 5));
    }

    private String rowOf(int row) {
        return lines(26, column -> Math.max(row, column) > 5 && random.nextInt(12) == 0 ? "#" : ".");
    }

    private String traits() {
        return TRAITS.stream()
                .filter(trait -> random.nextInt(5) < 2)
                .map(trait -> "    " + trait + "\n")
                .collect(Collectors.joining());
    }

    private String pick(String[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining());
    }
}
