package dev.tactus.scenarios;

import dev.tactus.scenarios.input.BadInputException;
import java.nio.file.Path;

/**
 * Runs a scenario with any values and seeds, for studies of your own. They get the jobs, the journal, the resume and the cluster of a batch.
 *
 * <pre>{@code
 * try (ScenarioEvaluator epidemic = Trials.of(Scenario.fromLibrary("epidemic")).open(folder)) {
 *     List<Evaluation> runs = epidemic.evaluate(Trial.paired(List.of(Map.of("r0", "1.5"), Map.of("r0", "3")), 0, 10));
 * }
 * }</pre>
 */
public final class Trials extends Study<Trials> {
    private final ScenarioLoader loader;

    private Trials(ScenarioLoader loader) {
        this.loader = loader;
    }

    public static Trials of(ScenarioLoader scenario) {
        return new Trials(scenario);
    }

    /**
     * Validates the scenario, and takes the folder for the journal.
     *
     * @throws BadInputException for a mistake in the scenario, or a folder that is in use or holds other results
     */
    public ScenarioEvaluator open(Path folder) {
        return new ScenarioEvaluator(this, loader, loader.load(), folder, "", 0);
    }
}
