package dev.tactus.scenarios;

import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.definition.ValueOverride;
import dev.tactus.scenarios.experiments.search.Dimension;
import dev.tactus.scenarios.experiments.search.Measure;
import dev.tactus.scenarios.experiments.search.Subject;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** A scenario with the keys that a study varies, all validated. */
final class VariedScenario {
    private static final int MAX_KEYS = 100;

    final Scenario base;
    final List<Dimension> dimensions = new ArrayList<>();
    private final Study<?> study;
    private final ScenarioLoader loader;

    /** {@code ranges} has the text of each key's {@code --vary}. */
    VariedScenario(Study<?> study, ScenarioLoader loader, Map<String, String> ranges) {
        this.study = study;
        this.loader = loader;
        base = loader.load();
        if (ranges.isEmpty() || ranges.size() > MAX_KEYS) {
            throw new BadInputException(Place.of("--vary"), "give 1 to " + MAX_KEYS + " keys, as in --vary speed=1..5");
        }
        ranges.forEach((key, text) -> dimensions.add(dimensionOf(key, text)));
    }

    static void add(Map<String, String> ranges, String key, String text) {
        if (ranges.put(key, text) != null) throw new BadInputException(Place.of("--vary " + key), "give each key once");
    }

    Measure measure(String flag, String name) {
        List<Metric> metrics = base.definition().metrics();
        List<String> names = metricsOf(base);
        if (!names.contains(name)
                && dimensions.stream().anyMatch(each -> each.key().equals(name))) {
            throw new BadInputException(
                    Place.of(flag),
                    "this is a key that is varied, and no metric; make a param one with --set 'metrics." + name
                            + "Value=$" + name + "'");
        }
        Study.requireMetric(flag, name, names);
        Map<Node.Scalar, Double> substitutes = base.definition().experiment().substitutes();
        substitutes
                .keySet()
                .forEach(metric -> Study.requireMetric(metric.place().toString(), metric.text(), names));
        return new Measure(
                metrics.get(names.indexOf(name)),
                substitutes.entrySet().stream()
                        .filter(each -> each.getKey().text().equals(name))
                        .mapToDouble(Map.Entry::getValue)
                        .findAny()
                        .orElse(Double.NaN));
    }

    long firstSeed() {
        return study.firstSeed.orElse(base.definition().seed());
    }

    ScenarioEvaluator open(Path folder, String question, int budget) {
        return new ScenarioEvaluator(study, loader, base, folder, question + dimensions + budget, budget);
    }

    Subject subject() {
        return new Subject(
                base.name(),
                base.description(),
                base.definition().metrics(),
                values -> loader.command(ScenarioEvaluator.changesOf(values)) + study.moreFlags());
    }

    /** A key that takes both ends of a range but not the fraction next to one is a whole number. */
    private Dimension dimensionOf(String key, String text) {
        Dimension given = Dimension.parse(key, text);
        LongStream checked =
                given.choices().isEmpty() ? LongStream.of(0, given.count() - 1) : LongStream.range(0, given.count());
        checked.forEach(index -> load(key, given.value(index)));
        try {
            load(key, given.value(1));
            return given;
        } catch (BadInputException refused) {
            if (given.stepped()) throw refused;
            Dimension whole = Dimension.parse(key, text.strip() + ":1");
            load(key, whole.value(1));
            return whole;
        }
    }

    private void load(String key, String value) {
        ValueOverride change = ValueOverride.ofFlag("--vary", key, value);
        Study.refuseIfOverruled(change, study.ticks);
        List<String> added = new ArrayList<>(metricsOf(loader.load(List.of(change))));
        added.removeAll(metricsOf(base));
        if (!added.isEmpty()) {
            throw new BadInputException(
                    change.value().place(),
                    "the scenario has no " + Spelling.quote(added.get(0))
                            + Spelling.hint(added.get(0), metricsOf(base)));
        }
    }

    /** Each variable is one too. */
    private static List<String> metricsOf(Scenario scenario) {
        return scenario.definition().metrics().stream().map(Metric::name).toList();
    }
}
