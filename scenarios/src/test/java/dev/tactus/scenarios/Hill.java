package dev.tactus.scenarios;

import java.io.IOException;
import java.nio.file.Path;

/** A scenario that takes no time, and whose best setting is known: x = 3, n = 7 and the steep side. */
final class Hill {
    private Hill() {}

    static Path in(Path folder) throws IOException {
        return RuleFiles.file(folder, """
                description: A noisy hill.
                ticks: 1
                params:
                  x: {type: number, default: 0, min: -10, max: 10}
                  n: {type: int, default: 1}
                  side: {type: text, default: flat, choices: [flat, steep, low]}
                plugins: [rules]
                variables: {luck: 0}
                rules: {draw: {steps: luck = random() - 0.5}}
                metrics:
                  height:
                    value: 10 - ($x - 3) * ($x - 3) - abs($n - 7) + 2 * ($side == "steep") + luck * (1 + abs($x))
                    unit: m
                    meaning: How far up it gets
                    better: higher
                  cost: $x + luck
                """);
    }
}
