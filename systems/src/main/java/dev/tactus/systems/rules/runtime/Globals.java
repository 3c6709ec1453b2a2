package dev.tactus.systems.rules.runtime;

import dev.tactus.components.rules.SetVariable;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.resource.State;
import dev.tactus.ecs.resource.StateReader;
import dev.tactus.ecs.resource.StateWriter;
import dev.tactus.ecs.tick.Events;
import dev.tactus.ecs.tick.Tick;
import java.util.Arrays;
import java.util.List;

/** A model's variables and layers. A variable is a layer of one cell. They are saved by name, so the file can gain more. */
public final class Globals implements State {
    public static final Resource<Globals> RESOURCE = Resource.state("tactus.model", Globals.class);

    final double[][] values;

    private final List<Declared> declared;
    private final int[] variables;

    /** A variable or a layer, as the file has it. */
    public record Declared(String name, int width, int cells, double start) {
        int key() {
            return 31 * name.hashCode() + width;
        }
    }

    /** So many of the first are variables. */
    public Globals(List<Declared> declared, int variables) {
        this.variables = declared.stream()
                .limit(variables)
                .mapToInt(each -> Symbol.of(each.name()).id())
                .toArray();
        this.declared = declared;
        values = declared.stream().map(each -> new double[each.cells()]).toArray(double[][]::new);
        startAfresh();
    }

    public List<Symbol> variables() {
        return declared.stream()
                .limit(variables.length)
                .map(each -> Symbol.of(each.name()))
                .toList();
    }

    /** The system that applies each {@link SetVariable}. */
    public static void takeInputs(Tick tick) {
        Globals globals = tick.write(RESOURCE);
        Events inputs = tick.events(SetVariable.TYPE);
        for (int input = 0; input < inputs.size(); input++) {
            for (int i = 0; i < globals.variables.length; i++) {
                if (globals.variables[i] == inputs.read(SetVariable.NAME)[input]) {
                    globals.values[i][0] = inputs.read(SetVariable.VALUE)[input];
                }
            }
        }
    }

    public double mean(int index) {
        double sum = 0;
        for (double value : values[index]) sum += value;
        return sum / values[index].length;
    }

    @Override
    public void save(StateWriter out) {
        out.writeInt(values.length);
        for (int i = 0; i < values.length; i++) {
            out.writeInt(declared.get(i).key());
            out.writeInt(values[i].length);
            out.write(values[i], 0, values[i].length);
        }
    }

    @Override
    public void load(StateReader in) {
        startAfresh();
        for (int left = in.readCount(); left > 0; left--) {
            int index = indexOf(in.readInt(), in.readCount());
            in.read(values[index], 0, values[index].length);
        }
    }

    private int indexOf(int key, int cells) {
        for (int i = 0; i < values.length; i++) {
            if (declared.get(i).key() == key && values[i].length == cells) return i;
        }
        throw new SnapshotException(
                "it has a variable or a layer that this scenario lacks, or has in another size; declare it as it was");
    }

    private void startAfresh() {
        for (int i = 0; i < values.length; i++) {
            Arrays.fill(values[i], declared.get(i).start());
        }
    }
}
