package dev.tactus.systems.ik;

import dev.tactus.components.rig.Modifier;
import dev.tactus.ecs.tick.Lists;
import dev.tactus.ecs.tick.Rows;

/** Fades an entity's modifiers, and applies them in their order. It is a part of a thread's scratch. */
@SuppressWarnings("NullAway.Init") // show(...) sets these fields.
final class ModifierRunner {
    private final ModifierStack stack = new ModifierStack();
    private final ModifierCall step;
    private RigRegistry registry;
    private Lists order;
    private int[] kinds;
    private int[] items;
    private float[] weights;
    private float[] strengths;
    private float[] ages;
    private boolean[] leaving;

    ModifierRunner(ModifierCall step) {
        this.step = step;
    }

    void show(Rows rows, RigRegistry known) {
        registry = known;
        order = rows.write(Modifier.LIST);
        kinds = order.read(Modifier.KIND);
        items = order.read(Modifier.ITEM);
        weights = order.read(Modifier.WEIGHT);
        strengths = order.write(Modifier.STRENGTH);
        ages = order.write(Modifier.AGE);
        leaving = order.read(Modifier.LEAVING);
    }

    void run(PosePoints points) {
        int first = order.start(step.row);
        for (int at = first, end = first + order.size(step.row); at < end; at++) {
            if (leaving[at] || strengths[at] < 1) fade(at);
            if (leaving[at] && strengths[at] == 0) {
                stack.of(step.tick, step.rows, step.row).drop(at-- - first);
                end--;
            } else {
                apply(at, points);
            }
        }
    }

    private void fade(int at) {
        float length = order.read(leaving[at] ? Modifier.FADE_OUT : Modifier.FADE_IN)[at];
        strengths[at] = Fades.step(strengths[at], !leaving[at], length, step.tick.seconds());
    }

    private void apply(int at, PosePoints points) {
        int kind = registry.kindOf(kinds[at]);
        step.items = step.rows.write(registry.types[kind]);
        // A host may have replaced the kind's list.
        if (items[at] >= step.items.size(step.row)) return;
        step.at = step.items.start(step.row) + items[at];
        step.weight = Math.max(0, Math.min(1, weights[at])) * strengths[at];
        ages[at] += step.tick.seconds();
        step.age = ages[at];
        registry.kinds[kind].apply(points, step);
    }
}
