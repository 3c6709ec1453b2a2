package dev.tactus.scenarios;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.definition.Provenance;
import dev.tactus.scenarios.definition.ScenarioSource;
import dev.tactus.scenarios.definition.ValueOverride;
import dev.tactus.scenarios.experiments.Findings;
import dev.tactus.scenarios.experiments.TrialFolder;
import dev.tactus.scenarios.trials.Evaluation;
import dev.tactus.scenarios.trials.Evaluator;
import dev.tactus.scenarios.trials.Trial;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A scenario that is open for trials, from one thread. A trial whose values the scenario refuses has the status {@code error}. After a resume,
 * trials that are asked for in the same order as before come from the journal.
 */
public final class ScenarioEvaluator implements Evaluator, AutoCloseable {
    /** So many scenarios are loaded at a time, at most. */
    private static final int ARMS_OF_A_ROUND = 512;

    private final Study<?> study;
    private final ScenarioLoader loader;
    private final RunRules rules;
    private final TrialFolder folder;
    private int asked;

    /** {@code question} is part of what a resume must agree on. The progress counts towards {@code budget}, or without one the trials so far. */
    ScenarioEvaluator(Study<?> study, ScenarioLoader loader, Scenario base, Path path, String question, int budget) {
        this.study = study;
        this.loader = loader;
        List<String> metrics =
                base.definition().metrics().stream().map(Metric::name).toList();
        rules = study.rules(metrics, 0, true);
        study.validated.accept(base.files());
        String facts = loader.facts(base) + question + study.firstSeed + study.moreFlags();
        folder = TrialFolder.open(
                path,
                Provenance.digest(facts.getBytes(StandardCharsets.UTF_8)),
                metrics,
                study.resume,
                done -> study.progress.accept(done, Math.max(budget, asked)));
    }

    @Override
    public List<Evaluation> evaluate(List<Trial> trials) throws InterruptedException {
        asked += trials.size();
        List<Evaluation> all = new ArrayList<>();
        while (all.size() < trials.size()) all.addAll(nextRound(trials.subList(all.size(), trials.size())));
        return all;
    }

    /** Runs whole other versions of the scenario, once each. */
    List<Evaluation> evaluate(List<ScenarioSource> versions, long seed) throws InterruptedException {
        asked += versions.size();
        return run(
                Collections.nCopies(versions.size(), new Trial(Map.of(), seed)),
                versions,
                IntArrayList.toList(IntStream.range(0, versions.size())),
                i -> versions.get(i).file().text());
    }

    void write(Findings findings) {
        folder.write(findings);
    }

    @Override
    public void close() {
        folder.close();
    }

    static List<ValueOverride> changesOf(Map<String, String> values) {
        return values.entrySet().stream()
                .map(value -> ValueOverride.ofFlag("--set", value.getKey(), value.getValue()))
                .toList();
    }

    private List<Evaluation> nextRound(List<Trial> trials) throws InterruptedException {
        Map<List<ValueOverride>, Integer> arms = new LinkedHashMap<>();
        IntList armOfRun = new IntArrayList();
        while (armOfRun.size() < trials.size() && arms.size() < ARMS_OF_A_ROUND) {
            armOfRun.add((int)
                    arms.computeIfAbsent(changesOf(trials.get(armOfRun.size()).values()), added -> arms.size()));
        }
        return run(
                trials.subList(0, armOfRun.size()),
                arms.keySet().stream().map(loader.bundle()::with).toList(),
                armOfRun,
                i -> "");
    }

    private List<Evaluation> run(
            List<Trial> trials, List<ScenarioSource> arms, IntList armOfRun, IntFunction<String> salt)
            throws InterruptedException {
        Round round = new Round(
                folder.runs(), armOfRun, LongArrayList.toList(trials.stream().mapToLong(Trial::seed)));
        Map<Integer, Scenario> loaded = new ConcurrentHashMap<>();
        return folder.complete(
                trials,
                salt,
                study.executor(
                        rules, round, arms, arm -> loaded.computeIfAbsent(arm, absent -> loader.load(arms.get(arm)))));
    }
}
