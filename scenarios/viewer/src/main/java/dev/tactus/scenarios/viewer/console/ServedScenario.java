package dev.tactus.scenarios.viewer.console;

import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** What a console knows of the scenario that its world runs. The console's thread calls the methods, and the world's thread what they return. */
public interface ServedScenario {
    Map<String, String> params();

    /** Gives the first that is broken, if one is. */
    Supplier<Optional<String>> invariants();

    /** Refuses a text that is no condition, with the cause. */
    BooleanSupplier condition(String text);

    /** Refuses params that the scenario does not take. Otherwise the host soon replaces the world and its console. */
    void restart(Map<String, String> params);
}
