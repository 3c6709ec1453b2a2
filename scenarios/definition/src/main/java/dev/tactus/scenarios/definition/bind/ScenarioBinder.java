package dev.tactus.scenarios.definition.bind;

import dev.tactus.components.map.LevelMap;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.section.EntitySection;
import dev.tactus.ecs.section.Section;
import dev.tactus.scenarios.definition.Assets;
import dev.tactus.scenarios.definition.Definition;
import dev.tactus.scenarios.definition.Experiment;
import dev.tactus.scenarios.definition.Measures;
import dev.tactus.scenarios.definition.ScenarioSource;
import dev.tactus.scenarios.definition.Spawn;
import dev.tactus.scenarios.definition.ValueOverride;
import dev.tactus.scenarios.formats.text.Mistakes;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.formats.tree.YamlReader;
import dev.tactus.scenarios.input.Place;
import java.util.List;
import java.util.Optional;

/** Validates a whole scenario, and reports all its mistakes at once. */
public final class ScenarioBinder {
    /** The limit of a scenario file's size. */
    public static final int MAX_MEBIBYTES = 4;

    static final int VERSION = 1;
    static final long DEFAULT_TICKS = 1000;
    static final int DEFAULT_RATE = 30;
    static final List<String> KEYS = List.of(
            "version",
            "description",
            "seed",
            "rate",
            "ticks",
            DurationBinder.SECONDS,
            "params",
            "map",
            "plugins",
            "prefabs",
            "spawns",
            "inputs",
            "metrics",
            "stop",
            "invariants",
            "experiment",
            EmbeddedFiles.KEY,
            "$schema");

    private final Mistakes mistakes = new Mistakes();
    private final Checker check;
    private final PluginCatalog catalog;

    private final Assets assets;

    private ScenarioBinder(PluginCatalog catalog, Assets assets) {
        this.assets = assets;
        this.catalog = catalog;
        this.check = new Checker(mistakes, assets.isStored());
    }

    public static Definition bind(ScenarioSource bundle, PluginCatalog catalog) {
        ScenarioBinder binder = new ScenarioBinder(catalog, bundle.assets());
        return binder.bind(YamlReader.document(bundle.file(), bundle.folder(), binder.mistakes), bundle.changes());
    }

    private Definition bind(Node document, List<ValueOverride> overrides) {
        if (!(document instanceof Node.Mapping root)) {
            throw mistakes.fatal(
                    document.place(),
                    "expected a scenario, which starts with \"version: " + VERSION + "\", found "
                            + document.describe());
        }
        check.version(root, "scenario", VERSION);
        OverrideBinder changed = new OverrideBinder(root, catalog, check);
        overrides.forEach(changed::apply);
        Node.Mapping scenario = EmbeddedFiles.extract(changed.scenario(), assets, check);
        ParamBinder params = new ParamBinder(scenario, changed.params, check);
        for (Node.Entry entry : scenario.entries().values()) {
            if (!entry.key().equals("params")) {
                scenario = scenario.with(new Node.Entry(entry.key(), entry.place(), params.substitute(entry.value())));
            }
        }
        return define(scenario, params);
    }

    private Definition define(Node.Mapping written, ParamBinder params) {
        PluginBinder plugins = new PluginBinder(written, catalog, check);
        MapBinder maps = new MapBinder(check, assets);
        Optional<LevelMap> map = written.get("map").flatMap(maps::bind);
        Node.Mapping expanded =
                expand(map.map(grid -> maps.withObjects(written, grid, catalog)).orElse(written), plugins);
        Families families = new Families(expanded, !plugins.hasComponent(Families.CHILDREN), check);
        Node.Mapping scenario = families.flatten(expanded);
        SpawnBinder spawns = new SpawnBinder(scenario, families, maps.copies(), check);
        PrefabBinder prefabs = new PrefabBinder(catalog, plugins, spawns, families, check);
        SectionBinder sections = new SectionBinder(scenario.place(), plugins, prefabs, assets, params, map, check);
        sections.bind(scenario, catalog);
        prefabs.bind(scenario);
        sections.onBuild(prefabs.notingBases());
        int rate = (int) whole(scenario, "rate", 1, WorldBuilder.MAX_RATE, DEFAULT_RATE);
        DurationBinder times = new DurationBinder(rate, check);
        List<Definition.TimedInput> inputs = new InputBinder(catalog, plugins, spawns, check).bind(scenario, times);
        sections.configure();
        Definition empty = new Definition(
                description(scenario),
                params.texts(),
                whole(scenario, "seed", Long.MIN_VALUE, Long.MAX_VALUE, 0),
                rate,
                times.ticks(scenario, "ticks").orElse(DEFAULT_TICKS),
                map,
                maps.warnings(),
                List.copyOf(plugins.plugins),
                List.copyOf(plugins.settings),
                List.copyOf(sections.buildSteps),
                prefabs.bound(),
                inputs,
                Experiment.bind(scenario, check),
                List.of(),
                Measures.none(),
                List.of());
        // Without the map or a plugin, a trial would only repeat what has been said.
        if (plugins.incomplete || scenario.get("map").isPresent() != empty.map().isPresent()) {
            mistakes.throwIfAny();
        }
        return complete(empty, scenario, plugins, params, spawns, prefabs, sections);
    }

    /** What needs a world to be checked against. */
    private Definition complete(
            Definition empty,
            Node.Mapping scenario,
            PluginBinder plugins,
            ParamBinder params,
            SpawnBinder spawns,
            PrefabBinder prefabs,
            SectionBinder sections) {
        try (World trial = trial(empty, plugins.place)) {
            MeasureBinder expressions =
                    new MeasureBinder(trial, plugins, prefabs.kin(), sections.areas, params, !assets.isStored(), check);
            sections.nameChecks.forEach(each -> each.accept(expressions.vocabulary));
            Measures measures = expressions.bind(scenario);
            List<Spawn> bound = spawns.bind(empty, trial, sections.levelTypes, sections.roomTypes);
            Definition whole = empty.with(bound, measures, trial.declaredMetrics());
            mistakes.throwIfAny();
            spawns.checkEntities(whole, sections);
            mistakes.throwIfAny();
            return whole.withWarnings(sections.warnings);
        }
    }

    /** Also for a plugin that is not in use, so that the entities' names are known. */
    private Node.Mapping expand(Node.Mapping scenario, PluginBinder plugins) {
        Node.Mapping expanded = scenario;
        for (String key : scenario.entries().keySet()) {
            Optional<Section> section = Optional.ofNullable(plugins.sections.get(key))
                    .or(() -> KEYS.contains(key) ? Optional.empty() : catalog.section(key));
            if (section.orElse(null) instanceof EntitySection entities) {
                expanded = new EntityExpander(entities, check).expand(expanded);
            }
        }
        return expanded;
    }

    private World trial(Definition scenario, Place plugins) {
        try {
            return scenario.builder().allowInexactMath().build();
        } catch (IllegalArgumentException misfit) {
            throw mistakes.fatal(plugins, causeOf(misfit, scenario.map().isPresent()));
        }
    }

    /** Why the plugins make no world. */
    static String causeOf(IllegalArgumentException misfit, boolean hasMap) {
        String cause = String.valueOf(misfit.getMessage());
        boolean needsMap = !hasMap && cause.contains(LevelMap.RESOURCE.toString());
        return needsMap ? "these plugins need a map; add \"map: {file: ...}\" or \"map: {rows: [...]}\"" : cause;
    }

    private String description(Node.Mapping scenario) {
        return scenario.get("description")
                .filter(node -> !node.isNull())
                .flatMap(node -> check.text(node, "description"))
                .orElse("")
                .strip();
    }

    private long whole(Node.Mapping scenario, String key, long min, long max, long fallback) {
        return scenario.get(key)
                .flatMap(node -> check.whole(node, key, min, max))
                .orElse(fallback);
    }
}
