package dev.tactus.scenarios;

import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.scenarios.internal.bind.Definition;
import dev.tactus.scenarios.internal.bind.ScenarioBinder;
import dev.tactus.scenarios.internal.bind.Spawn;
import dev.tactus.scenarios.internal.text.Spelling;
import dev.tactus.scenarios.internal.text.TextFile;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A validated scenario. It is immutable: any number of worlds can be made from it, on any threads, and they share its
 * assets.
 *
 * <pre>{@code
 * Scenario crowd = Scenario.fromLibrary("crowd").set("agents", "500").load();
 * try (World world = crowd.newWorld()) {
 *     Ending ending = crowd.run(world);
 * }
 * }</pre>
 */
public final class Scenario {
    private final String name;
    private final Definition definition;

    Scenario(String name, Definition definition) {
        this.name = name;
        this.definition = definition;
    }

    /** Starts loading a YAML or JSON file. */
    public static ScenarioLoader fromFile(Path file) {
        String name = String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)\\.(ya?ml|json)$", "");
        Path folder = Objects.requireNonNullElse(file.getParent(), Path.of(""));
        return new ScenarioLoader(
                name, file.toString(), () -> TextFile.read(file, ScenarioBinder.MAX_MEBIBYTES), folder);
    }

    /** Starts loading one of {@link Library#names()}. */
    public static ScenarioLoader fromLibrary(String name) {
        return new ScenarioLoader(name, name, () -> Library.file(name), Path.of(""));
    }

    Definition definition() {
        return definition;
    }

    /** The library name, or the file's name without its extension. */
    public String name() {
        return name;
    }

    public String description() {
        return definition.description();
    }

    /** The length of a run, or with stop conditions its limit. */
    public long ticks() {
        return definition.ticks();
    }

    /** One of the file's prefabs, to spawn more of in its worlds. */
    public Prefab prefab(String prefabName) {
        Prefab prefab = definition.prefabs().get(prefabName);
        if (prefab != null) return prefab;
        throw new IllegalArgumentException(name + " has no prefab " + Spelling.quote(prefabName)
                + Spelling.hint(prefabName, definition.prefabs().keySet()));
    }

    /** A new world at tick 0, with the scenario's entities. */
    public World newWorld() {
        return newWorld(builder -> {});
    }

    /** Like {@link #newWorld()}, after the host has set the seed or threads, or added its own parts. */
    public World newWorld(Consumer<WorldBuilder> changes) {
        WorldBuilder builder = definition.builder();
        changes.accept(builder);
        World world = builder.build();
        try {
            for (Spawn spawn : definition.spawns()) spawn.into(world);
        } catch (RuntimeException | Error failure) {
            world.close();
            throw failure;
        }
        definition.measures().overTime().follow(world);
        world.release();
        return world;
    }

    /**
     * Steps one of this scenario's worlds until a stop condition holds, an invariant breaks, or it is at {@link #ticks()}.
     *
     * @throws SystemException if a system throws
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public Ending run(World world) {
        return new Runner(world, definition.measures()).run(ticks() - world.tick(), true);
    }

    /** Like {@link #run}, for exactly this many more ticks whatever the stop conditions. Invariants still count. */
    public Ending runFor(World world, long ticks) {
        return new Runner(world, definition.measures()).run(ticks, false);
    }
}
