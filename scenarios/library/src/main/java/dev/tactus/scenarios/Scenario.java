package dev.tactus.scenarios;

import dev.tactus.ecs.Recording;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.scenarios.definition.Assets;
import dev.tactus.scenarios.definition.Definition;
import dev.tactus.scenarios.definition.Provenance;
import dev.tactus.scenarios.definition.ScenarioSource;
import dev.tactus.scenarios.definition.ValueOverride;
import dev.tactus.scenarios.definition.bind.PluginCatalog;
import dev.tactus.scenarios.definition.bind.ScenarioBinder;
import dev.tactus.scenarios.definition.bind.SpawnNames;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
    private final ScenarioSource bundle;
    private final Definition definition;
    private final PluginCatalog catalog;

    Scenario(ScenarioSource bundle, PluginCatalog catalog) {
        this.bundle = bundle;
        this.catalog = catalog;
        this.definition = ScenarioBinder.bind(bundle, catalog);
    }

    /** Starts loading a YAML or JSON file. */
    public static ScenarioLoader fromFile(Path file) {
        String name = String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)\\.(ya?ml|json)$", "");
        Path folder = Objects.requireNonNullElse(file.getParent(), Path.of(""));
        return new ScenarioLoader(file.toString(), () -> {
            Assets assets = new Assets();
            TextFile text = TextFile.of(Place.of(file), assets.fromDisk(file, ScenarioBinder.MAX_MEBIBYTES));
            return new ScenarioSource(name, text, folder, List.of(), assets);
        });
    }

    /** Starts loading one of {@link Library#names()}. */
    public static ScenarioLoader fromLibrary(String name) {
        return new ScenarioLoader(
                name, () -> new ScenarioSource(name, Library.file(name), Path.of(""), List.of(), new Assets()));
    }

    /** Starts loading the scenario that a recording has among its {@link #attachments()}. It reads no other file. */
    public static ScenarioLoader fromRecording(Recording recording) {
        ScenarioSource stored = ScenarioSource.fromParts(recording.attachments())
                .orElseThrow(() -> new BadInputException(
                        Place.of("the recording"),
                        "its world was built in code; replay it there, with Recording.replayIn"));
        return new ScenarioLoader(stored.name(), () -> stored);
    }

    Definition definition() {
        return definition;
    }

    Scenario with(List<ValueOverride> more) {
        return new Scenario(bundle.with(more), catalog);
    }

    ScenarioSource bundle() {
        return bundle;
    }

    /** The library name, or the file's name without its extension. */
    public String name() {
        return bundle.name();
    }

    public String description() {
        return definition.description();
    }

    /** What is valid in the scenario, but unlikely to be meant, such as a Tiled map in which nothing blocks. */
    public List<String> warnings() {
        return definition.warnings();
    }

    /** The length of a run, or with stop conditions its limit. */
    public long ticks() {
        return definition.ticks();
    }

    /** One of the file's prefabs, to spawn more of in its worlds. */
    public Prefab prefab(String prefabName) {
        Prefab prefab = definition.prefabs().get(prefabName);
        if (prefab != null) {
            return prefab;
        }
        throw new IllegalArgumentException(name() + " has no prefab " + Spelling.quote(prefabName)
                + Spelling.hint(prefabName, definition.prefabs().keySet()));
    }

    /** The file's prefabs, in its order. */
    public List<Prefab> prefabs() {
        return List.copyOf(definition.prefabs().values());
    }

    /** The handle that {@code spawn}, {@code spawn[index]} or {@code spawn.child} has in a new world. */
    public long entity(String spawn) {
        return SpawnNames.of(definition.spawns()).handleOf(spawn);
    }

    /** The files that it was read from: its own, and each map, rig or other file that this led to. */
    public List<Path> files() {
        return bundle.assets().opened();
    }

    /** The scenario with its changes and the files that it names, for {@link World#record}. Callers do not change the arrays. */
    public Map<String, byte[]> attachments() {
        Map<String, byte[]> parts = bundle.toParts();
        parts.put(Provenance.ATTACHMENT, Provenance.of(definition.plugins()).getBytes(StandardCharsets.UTF_8));
        return parts;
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
            definition.spawnInto(world);
        } catch (RuntimeException | Error failure) {
            world.close();
            throw failure;
        }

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
        return new ScenarioRunner(world, definition.measures()).run(ticks() - world.tick(), true);
    }

    /** Like {@link #run}, for exactly this many more ticks whatever the stop conditions. Invariants still count. */
    public Ending runFor(World world, long ticks) {
        return new ScenarioRunner(world, definition.measures()).run(ticks, false);
    }

    /** Says which invariant is broken in one of this scenario's worlds, if one is. */
    public Optional<String> brokenInvariant(World world) {
        return new ScenarioRunner(world, definition.measures()).brokenInvariant();
    }
}
