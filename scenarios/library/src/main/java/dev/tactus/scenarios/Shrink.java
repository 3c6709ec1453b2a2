package dev.tactus.scenarios;

import dev.tactus.ecs.section.EntitySection;
import dev.tactus.scenarios.definition.Assets;
import dev.tactus.scenarios.definition.Experiment;
import dev.tactus.scenarios.definition.ScenarioSource;
import dev.tactus.scenarios.definition.Spawn;
import dev.tactus.scenarios.definition.bind.EmbeddedFiles;
import dev.tactus.scenarios.definition.bind.FlatScenario;
import dev.tactus.scenarios.definition.bind.PluginCatalog;
import dev.tactus.scenarios.definition.bind.ScenarioBinder;
import dev.tactus.scenarios.experiments.RunResult;
import dev.tactus.scenarios.experiments.shrink.Shrinker;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.formats.tree.YamlWriter;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.trials.Evaluation;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Takes a run that breaks an invariant or throws, and finds a smaller scenario that fails in the same way.
 *
 * <pre>{@code
 * String small = Shrink.of(Scenario.fromFile(file)).firstSeed(17).run(folder).yaml();
 * }</pre>
 */
public final class Shrink extends Study<Shrink> {
    private final ScenarioLoader loader;
    private int budget = 2000;

    private Shrink(ScenarioLoader loader) {
        this.loader = loader;
    }

    public static Shrink of(ScenarioLoader scenario) {
        return new Shrink(scenario);
    }

    /** The most runs. The default is 2,000. */
    public Shrink budget(int runs) {
        budget = (int) within("budget", runs, 1, Experiment.MAX_RUNS);
        return this;
    }

    /**
     * Shrinks the run of the {@link #firstSeed}. The folder gets the journal.
     *
     * @throws BadInputException for a mistake, a run that does not fail, or a folder that is in use or holds other results
     */
    public ShrinkResult run(Path folder) throws InterruptedException {
        Scenario base = loader.load();
        long seed = firstSeed.orElse(base.definition().seed());
        Node.Mapping whole = FlatScenario.of(base.bundle(), loader.catalog()).with("seed", Node.Scalar.of(seed));
        if (ticks.isPresent()) whole = whole.without(List.of("stop"));
        try (ScenarioEvaluator evaluator = new ScenarioEvaluator(this, loader, base, folder, "shrink", budget)) {
            Versions versions = new Versions(evaluator, seed, loader.catalog());
            Evaluation failure = requireFailure(versions.run(List.of(whole)).get(0));
            Shrinker shrinker = new Shrinker(whole, failure, budget - 1, versions);
            return resultOf(shrinker.shrink(), shrinker, "From " + sizeOf(base, failure));
        }
    }

    private Evaluation requireFailure(Evaluation run) {
        if (run.cause().startsWith(RunResult.REFUSED)) {
            throw new BadInputException(
                    Place.of(loader.source()),
                    "its run is refused, so there is nothing to shrink; mend this first: "
                            + run.cause().substring(RunResult.REFUSED.length()));
        }
        if (run.status().equals(RunResult.ERROR) || run.status().equals(Spelling.of(Ending.Status.INVARIANT))) {
            return run;
        }
        throw new BadInputException(
                Place.of(loader.source()),
                "the run of seed " + run.trial().seed() + " neither breaks an invariant nor throws (" + run.status()
                        + "); give the --seed and --set of one that does, as a batch lists them");
    }

    private ShrinkResult resultOf(Node.Mapping tree, Shrinker shrinker, String from) {
        // Assets of its own tell which files it still needs.
        Scenario small = loader.load(sourceOf(tree, new Assets()));
        String alone =
                YamlWriter.of(EmbeddedFiles.into(tree, small.bundle().assets().asked()));
        boolean fits = alone.getBytes(StandardCharsets.UTF_8).length <= ScenarioBinder.MAX_MEBIBYTES << 20;
        String text = from + " to " + sizeOf(small, shrinker.failure()) + ".\nIt fails with: "
                + shrinker.failure().cause() + "\n"
                + (shrinker.isSpent()
                        ? "The budget is spent, so shrinking the result again may make it smaller.\n"
                        : "")
                + (fits
                        ? ""
                        : "The files that it names are too large to go into it, so keep it in the folder of the original.\n");
        return new ShrinkResult(fits ? alone : YamlWriter.of(tree), text);
    }

    private static String sizeOf(Scenario scenario, Evaluation failure) {
        long entities = scenario.definition().spawns().stream()
                .mapToLong(spawn ->
                        IntStream.range(0, spawn.count()).filter(spawn.kept()).count()
                                * spawn.prefab().family().count())
                .sum();
        return Numbers.count(entities, "entity") + ", "
                + Numbers.count(scenario.definition().inputs().size(), "input") + " and "
                + Numbers.count(failure.ticks(), "tick");
    }

    private ScenarioSource sourceOf(Node.Mapping tree, Assets assets) {
        ScenarioSource original = loader.bundle();
        return new ScenarioSource(
                original.name(),
                new TextFile(original.file().place(), YamlWriter.of(tree)),
                original.folder(),
                List.of(),
                assets);
    }

    /** Runs versions of the scenario, which share its files. */
    private final class Versions implements Shrinker.Laboratory {
        private final ScenarioEvaluator evaluator;
        private final long seed;
        private final PluginCatalog catalog;

        Versions(ScenarioEvaluator evaluator, long seed, PluginCatalog catalog) {
            this.evaluator = evaluator;
            this.seed = seed;
            this.catalog = catalog;
        }

        @Override
        public List<Evaluation> run(List<Node.Mapping> scenarios) throws InterruptedException {
            return evaluator.evaluate(
                    scenarios.stream()
                            .map(tree -> sourceOf(tree, loader.bundle().assets()))
                            .toList(),
                    seed);
        }

        @Override
        public int countOf(String spawn, Node.Mapping scenario) {
            return loader.load(sourceOf(scenario, loader.bundle().assets())).definition().spawns().stream()
                    .filter(each -> each.name().name().equals(spawn))
                    .mapToInt(Spawn::count)
                    .sum();
        }

        @Override
        public boolean holdsEntities(String section) {
            return catalog.section(section).orElse(null) instanceof EntitySection;
        }
    }
}
