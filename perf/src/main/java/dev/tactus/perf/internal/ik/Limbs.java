package dev.tactus.perf.internal.ik;

import dev.tactus.perf.internal.work.Workload;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Random bent limbs, each with a target within reach and a pole. A run finds how each of their two bones must turn. */
abstract class Limbs implements Workload {
    static final int COUNT = 512;

    record Task(
            Vector3f root,
            Vector3f middle,
            Vector3f end,
            Vector3f target,
            Vector3f pole,
            Quaternionf upperTurn,
            Quaternionf lowerTurn) {}

    final Task[] tasks = new Task[COUNT];

    Limbs() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < COUNT; i++) {
            Vector3f root = direction(random);
            Vector3f middle = direction(random).mul(0.45f).add(root);
            Vector3f end = direction(random).mul(0.4f).add(middle);
            Vector3f target =
                    direction(random).mul(random.nextFloat(0.2f, 0.83f)).add(root);
            tasks[i] = new Task(root, middle, end, target, direction(random), new Quaternionf(), new Quaternionf());
        }
    }

    /** How many limbs the turns take to their targets, with the middle towards the pole. */
    @Override
    public final double outcome() {
        return (double) Stream.of(tasks).filter(Limbs::isSolved).count();
    }

    private static boolean isSolved(Task task) {
        Vector3f upper = new Vector3f(task.middle).sub(task.root).rotate(task.upperTurn);
        Vector3f end =
                new Vector3f(task.end).sub(task.middle).rotate(task.lowerTurn).add(upper);
        Vector3f plane = new Vector3f(task.pole).cross(end).normalize();
        return end.distance(new Vector3f(task.target).sub(task.root)) < 2e-3f
                && upper.cross(end).normalize().dot(plane) > 0.999f;
    }

    private static Vector3f direction(SplittableRandom random) {
        return new Vector3f((float) random.nextGaussian(), (float) random.nextGaussian(), (float) random.nextGaussian())
                .normalize();
    }
}
