package dev.tactus.perf.internal.ik;

import dev.tactus.systems.solver.TwoBoneSolver;

final class TactusLimbs extends Limbs {
    private final TwoBoneSolver solver = new TwoBoneSolver();

    @Override
    public void run() {
        for (Task task : tasks) {
            solver.root.set(task.root());
            solver.middle.set(task.middle());
            solver.end.set(task.end());
            solver.target.set(task.target());
            solver.pole.set(task.pole());
            solver.solve();
            task.upperTurn().set(solver.upperTurn);
            task.lowerTurn().set(solver.lowerTurn);
        }
    }
}
