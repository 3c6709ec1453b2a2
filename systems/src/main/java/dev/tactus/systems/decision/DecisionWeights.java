package dev.tactus.systems.decision;

import dev.tactus.components.decision.DecisionTable;
import dev.tactus.components.decision.Decisions;
import dev.tactus.components.decision.SetWeight;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.State;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Tick;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;

/** A world's own table of decisions, whose weights inputs can change. */
final class DecisionWeights implements State {
    static final Resource<DecisionWeights> RESOURCE =
            Resource.workingState("tactus.repertoire", DecisionWeights.class, Decisions.RESOURCE);

    private final DecisionTable table;
    private final IntList presets;
    private final IntList choices;
    private final double[][] weights;

    DecisionWeights(Decisions decisions) {
        table = new DecisionTable(decisions);
        presets = IntArrayList.toList(decisions.presets().keySet().stream()
                .mapToInt(name -> Symbol.of(name).id()));
        choices = IntArrayList.toList(table.choices().stream().mapToInt(Symbol::id));
        weights = decisions.presets().keySet().stream().map(table::weightsOf).toArray(double[][]::new);
    }

    DecisionTable table() {
        return table;
    }

    static void hear(Tick tick) {
        Events changes = tick.events(SetWeight.TYPE);
        for (int i = 0; i < changes.size(); i++) {
            tick.write(RESOURCE)
                    .set(
                            changes.read(SetWeight.PRESET)[i],
                            changes.read(SetWeight.CHOICE)[i],
                            changes.read(SetWeight.WEIGHT)[i]);
        }
    }

    @Override
    public void save(StateWriter out) {
        for (double[] preset : weights) {
            out.write(preset, 0, preset.length);
        }
    }

    @Override
    public void load(StateReader in) {
        for (double[] preset : weights) {
            in.read(preset, 0, preset.length);
        }
    }

    private void set(int presetName, int choiceName, double weight) {
        int preset = presets.indexOf(presetName);
        int choice = choices.indexOf(choiceName);
        if (preset < 0 || choice < 0) return;
        double unset = choice < table.actionCount() ? 0 : Double.NaN;
        weights[preset][choice] = weight >= 0 ? Math.min(weight, Decisions.MAX_WEIGHT) : unset;
    }
}
