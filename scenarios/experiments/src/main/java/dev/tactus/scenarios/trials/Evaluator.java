package dev.tactus.scenarios.trials;

import java.util.List;

/** Runs trials. Searches and sensitivity analyses need nothing else of a scenario. */
@FunctionalInterface
public interface Evaluator {
    /** The trials may run at once. The answers are in their order, and do not depend on how they ran. */
    List<Evaluation> evaluate(List<Trial> trials) throws InterruptedException;
}
