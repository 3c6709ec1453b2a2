package dev.tactus.scenarios.viewer.console;

import dev.tactus.components.decision.DecisionTable;
import dev.tactus.components.decision.Decisions;
import dev.tactus.components.decision.SetWeight;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.viewer.decisions.DecisionJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The world's decisions with their present weights, in the file that a scenario loads. Only the weights can change in a running world. */
final class DecisionExchange implements FileExchange {
    private final Decisions built;

    DecisionExchange(Decisions built) {
        this.built = built;
    }

    @Override
    public String name() {
        return "decisions";
    }

    @Override
    public String export(List<ControlCall> shown) {
        return DecisionJson.textOf(present(shown));
    }

    @Override
    public List<Record> read(TextFile file, List<ControlCall> shown) {
        Decisions given = DecisionJson.read(file);
        if (!withoutWeights(given).equals(withoutWeights(built))) {
            throw new BadInputException(
                    file.place(),
                    "it differs from this world's decisions in more than weights; name it in the scenario, and start again");
        }
        DecisionTable wanted = new DecisionTable(given);
        DecisionTable present = new DecisionTable(present(shown));
        List<Record> inputs = new ArrayList<>();
        for (String preset : given.presets().keySet()) {
            double[] weights = wanted.weightsOf(preset);
            for (int choice = 0; choice < weights.length; choice++) {
                if (Double.compare(weights[choice], present.weightsOf(preset)[choice]) == 0) continue;
                inputs.add(new SetWeight(
                        Symbol.of(preset),
                        wanted.nameOf(choice),
                        Double.isNaN(weights[choice]) ? -1 : weights[choice]));
            }
        }
        return inputs;
    }

    /** A weight of 0 that the world was built without stays out of the file. */
    private Decisions present(List<ControlCall> shown) {
        DecisionTable table = new DecisionTable(built);
        return built.with(shown.stream()
                .filter(use -> use.control().inputType().equals(SetWeight.TYPE))
                .map(use -> (SetWeight) use.input())
                .filter(change -> change.weight()
                        != table.weightsOf(change.preset().name())[
                                table.choices().indexOf(change.choice())])
                .toList());
    }

    private static Decisions withoutWeights(Decisions decisions) {
        Map<String, Map<String, Double>> presets = new TreeMap<>(decisions.presets());
        presets.replaceAll((name, weights) -> Map.of());
        return new Decisions(
                decisions.actions(),
                decisions.branches(),
                presets,
                decisions.relations(),
                decisions.personalities(),
                decisions.alone());
    }
}
