package dev.tactus.scenarios.definition.bind;

import dev.tactus.components.map.LevelMap;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Settings;
import dev.tactus.ecs.section.Area;
import dev.tactus.ecs.section.RecordSection;
import dev.tactus.ecs.section.Section;
import dev.tactus.scenarios.definition.Assets;
import dev.tactus.scenarios.definition.expr.Vocabulary;
import dev.tactus.scenarios.formats.AssetFormat;
import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.Place;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** Reads the plugins' sections, and lets each plugin check and configure the scenario. */
final class SectionBinder extends SourceMap implements ScenarioContext {
    private static final Assets.Kind<TextFile> TEXT =
            new Assets.Kind<>("text", MAX_TEXT_MEBIBYTES, TextFile.class, TextFile::of);

    final List<Consumer<WorldBuilder>> buildSteps = new ArrayList<>();
    final Set<RecordType<?>> levelTypes = new HashSet<>();
    final Set<RecordType<?>> roomTypes = new HashSet<>();
    final List<Function<World, LongFunction<Optional<Fault>>>> entityChecks = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();
    private final Map<String, Object> records = new HashMap<>();
    private final Set<String> configured = new HashSet<>();
    private final PluginBinder plugins;
    private final PrefabBinder prefabs;
    final Map<String, Area> areas = new TreeMap<>();

    final List<Consumer<Vocabulary>> nameChecks = new ArrayList<>();

    private final Assets assets;
    private final ParamBinder params;
    private final Optional<LevelMap> map;
    private Map<String, List<String>> kin = Map.of();

    SectionBinder(
            Place root,
            PluginBinder plugins,
            PrefabBinder prefabs,
            Assets assets,
            ParamBinder params,
            Optional<LevelMap> map,
            Checker check) {

        super(check, root);
        this.plugins = plugins;
        this.prefabs = prefabs;
        this.assets = assets;
        this.params = params;
        this.map = map;
    }

    /** Comes before the prefabs and inputs, which can use the types that a section declares. */
    void bind(Node.Mapping scenario, PluginCatalog catalog) {
        ValueBinder values = new ValueBinder(
                this,
                prefabs.records,
                (role, name) -> new TypeNames(
                                role == EventType.class ? "input" : "component",
                                role,
                                List.of(),
                                catalog,
                                plugins,
                                check)
                        .resolve(name));
        for (RecordSection<?> section : typeSourcesFirst()) {
            check.mistakes
                    .attempt(() -> contentOf(section, scenario))
                    .flatMap(node -> values.bind(ValueSpec.of(section), node, section.key()))
                    .ifPresent(record -> records.put(section.key(), record));
            if (records.get(section.key()) instanceof Section.TypeSource declared) {
                List<RecordType<?>> types = attempt(declared, declared::types).orElse(List.of());
                plugins.types.addAll(types);
                onBuild(builder -> types.forEach(builder::register));
            }
        }
    }

    /** Any other section can then name the types that those declare. */
    private List<RecordSection<?>> typeSourcesFirst() {
        return plugins.sections.values().stream()
                .filter(RecordSection.class::isInstance)
                .<RecordSection<?>>map(each -> (RecordSection<?>) each)
                .sorted(Comparator.comparing(
                        section -> !Section.TypeSource.class.isAssignableFrom(section.recordClass())))
                .toList();
    }

    private Node contentOf(RecordSection<?> section, Node.Mapping scenario) {
        Node.Mapping empty = Node.Mapping.empty(Place.of(section.key()));
        Optional<Node> given = scenario.get(section.key());
        return section.defaultImport()
                .map(file -> empty.with(SectionFile.IMPORT, new Node.Scalar(empty.place(), file, false, Path.of(""))))
                .<Node>map(usual -> SectionFile.merge(section, given.orElse(usual), assets, check))
                .orElse(given.orElse(empty));
    }

    /** A plugin that stops does not keep the others from checking, but no world can be built then. */
    void configure() {
        boolean whole = true;
        for (Plugin plugin : plugins()) {
            if (!configured.add(plugin.name())) continue;
            whole &= check.mistakes
                    .attempt(() -> {
                        plugin.configure(this);
                        return plugin;
                    })
                    .isPresent();
        }
        if (!whole) stopIfRefused();
    }

    @Override
    public <T extends Record> T section(RecordSection<T> section) {
        if (!records.containsKey(section.key())) stopIfRefused();
        return section.recordClass()
                .cast(Objects.requireNonNull(
                        records.get(section.key()), "no plugin in use lists " + section.key() + " in sections()"));
    }

    @Override
    public <T extends Record> T settings(Settings<T> type) {
        return plugins.settings.stream()
                .filter(type::isInstance)
                .map(type.recordClass()::cast)
                .findFirst()
                .orElseGet(type::defaults);
    }

    @Override
    public Map<String, Object> params() {
        Map<String, Object> values = new LinkedHashMap<>();
        params.values().forEach((name, node) -> values.put(name, valueOf(node)));
        return values;
    }

    /** A broken one has been reported. */
    private static Object valueOf(Node param) {
        if (!(param instanceof Node.Scalar scalar)) return Double.NaN;
        if (!scalar.plain()) return scalar.text();
        return scalar.text().matches("(?i)true|false")
                ? (Object) Boolean.parseBoolean(scalar.text())
                : Primitives.NUMBER.parse(scalar.text());
    }

    /** Most events are in no plugin's list, so a world without entities is asked. */
    @Override
    public Map<String, RecordType<?>> types() {
        // A world needs what the other plugins configure, wherever the file lists them.
        configure();
        WorldBuilder builder = World.builder();
        map.ifPresent(level -> builder.resource(LevelMap.RESOURCE, level));
        plugins.plugins.forEach(builder::plugin);
        plugins.settings.forEach(builder::settings);
        buildSteps.forEach(step -> step.accept(builder));
        try (World trial = builder.allowInexactMath().build()) {
            return PluginCatalog.byName(trial.types().stream()
                    .filter(type -> !(type instanceof Settings<?>)
                            && !type.isWorkingState()
                            && Modifier.isPublic(type.recordClass().getModifiers()))
                    .toList());
        } catch (IllegalArgumentException misfit) {
            stopIfRefused();
            throw check.mistakes.fatal(plugins.place, ScenarioBinder.causeOf(misfit, map.isPresent()));
        }
    }

    @Override
    public void area(String name, Area area) {
        areas.put(name, area);
    }

    @Override
    public List<Plugin> plugins() {
        return List.copyOf(plugins.included.values());
    }

    @Override
    public Collection<Prefab> prefabs() {
        return prefabs.bound().values();
    }

    @Override
    public List<String> kinOf(String prefab) {
        if (kin.isEmpty()) kin = prefabs.kin();
        return kin.getOrDefault(prefab, List.of());
    }

    @Override
    public Object placeOf(Prefab prefab, ComponentType<?> type) {
        return prefabs.placeOf(prefab, type);
    }

    @Override
    public List<String> namesIn(Field<?> field) {
        return check.namesIn(field);
    }

    @Override
    public void requirePossible(Object culprit, Field<?> field, String name) {
        nameChecks.add(vocabulary -> attempt(culprit, () -> vocabulary.symbol(field, name)));
    }

    @Override
    public void requireNames(String kind, Collection<String> known, Field<?>... fields) {
        unknownIn(fields, known).forEach(name -> refuseUnknown(name.place(), kind, name.text(), known));
    }

    @Override
    public void expectNames(String kind, Collection<String> known, Field<?>... fields) {
        unknownIn(fields, known)
                .forEach(name -> warnings.add(name.place() + ": there is no " + kind + " " + Spelling.quote(name.text())
                        + Spelling.hint(name.text(), known)));
    }

    private Stream<Node.Scalar> unknownIn(Field<?>[] fields, Collection<String> known) {
        return Stream.of(fields).flatMap(check::usesOf).filter(name -> !known.contains(name.text()));
    }

    @Override
    public <T> Optional<T> load(String file, Class<T> type, Object options) {
        AssetFormat format = AssetFormat.of(type);
        Node.Scalar name = nameOf(file);
        Function<String, byte[]> neighbours = path -> assets.beside(name, path, "buffer", format.maxMebibytes());
        return check.mistakes.attempt(() -> assets.load(
                name,
                options,
                format.name(),
                format.maxMebibytes(),
                type,
                (place, bytes) -> type.cast(format.parser().parse(place, bytes, options, neighbours))));
    }

    @Override
    public Optional<List<String>> lines(String file) {
        return check.mistakes.attempt(() -> linesOf(assets.load(nameOf(file), TEXT)));
    }

    private Node.Scalar nameOf(String file) {
        return nodeOf(file) instanceof Node.Scalar written
                ? written
                : new Node.Scalar(nodeOf(file).place(), file, false, Path.of(""));
    }

    @Override
    public void onBuild(Consumer<WorldBuilder> step) {
        buildSteps.add(step);
    }

    @Override
    public void shapesLevel(Component<?> type) {
        levelTypes.add(type);
    }

    @Override
    public void needsRoom(Component<?> type) {
        roomTypes.add(type);
    }

    @Override
    public void checkEntities(Function<World, LongFunction<Optional<Fault>>> entityCheck) {
        entityChecks.add(entityCheck);
    }

    void report(Prefab prefab, Fault fault, String problem) {
        if (fault.refuses()) refuse(placeOf(prefab, fault.type()), problem);
        else warnings.add(prefabs.placeOf(prefab, fault.type()) + ": " + problem);
    }
}
