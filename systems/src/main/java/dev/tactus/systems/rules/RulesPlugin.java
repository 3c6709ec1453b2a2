package dev.tactus.systems.rules;

import dev.tactus.components.decision.Factor;
import dev.tactus.components.decision.Mind;
import dev.tactus.components.intent.Behaviour;
import dev.tactus.components.motion.Heading;
import dev.tactus.components.motion.Position;
import dev.tactus.components.motion.Rotation;
import dev.tactus.components.rig.Attachment;
import dev.tactus.components.rules.RuleSettings;
import dev.tactus.components.rules.SetVariable;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.FieldSpec;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Settings;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.section.Section;
import dev.tactus.ecs.tick.Access;
import dev.tactus.ecs.tick.Phase;
import dev.tactus.systems.hierarchy.Hierarchy;
import dev.tactus.systems.rules.runtime.CompiledRule;
import dev.tactus.systems.rules.runtime.Effects;
import dev.tactus.systems.rules.runtime.Globals;
import dev.tactus.systems.rules.runtime.LocalRuleSystem;
import dev.tactus.systems.rules.runtime.PendingDespawns;
import dev.tactus.systems.rules.runtime.SerialRuleSystem;
import dev.tactus.systems.rules.runtime.Space;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Lets a scenario file declare components, events, variables, layers, rules, state machines and weights. Rules, and then machines, run in the react phase, in the file's order. */
public final class RulesPlugin implements Plugin {
    /** The intents that rules submit. */
    public static final Behaviour STEERED = Effects.STEERED;

    /** All that says where a child is. */
    private static final Set<RecordType<?>> FRAMES =
            Set.of(Position.TYPE, Heading.TYPE, Rotation.TYPE, Attachment.TYPE);

    public RulesPlugin() {}

    @Override
    public String name() {
        return "rules";
    }

    @Override
    public List<RecordType<?>> types() {
        return List.of(RuleSettings.TYPE, Position.TYPE, SetVariable.TYPE);
    }

    @Override
    public List<Control> controls(World world) {
        return ModelControls.of(world);
    }

    @Override
    public List<Section> sections() {
        return List.of(
                Model.COMPONENTS,
                Model.EVENTS,
                Model.VARIABLES,
                Model.LAYERS,
                Model.SPACE,
                Model.RULES,
                Model.MACHINES,
                Model.WEIGHTS);
    }

    @Override
    public void configure(ScenarioContext scenario) {
        requireOwnNames(scenario);
        ModelNames names = namesOf(scenario);
        RuleSettings settings = scenario.settings(RuleSettings.TYPE);
        scenario.requireNames(
                "variable", scenario.section(Model.VARIABLES).byName().keySet(), SetVariable.NAME);
        List<CompiledRule> rules = new ArrayList<>();
        scenario.section(Model.RULES)
                .byName()
                .forEach((name, rule) ->
                        new RuleCompiler(names, scenario).compile(name, rule).ifPresent(rules::add));
        scenario.section(Model.MACHINES)
                .byName()
                .forEach((name, states) -> rules.addAll(new MachineBinder(name, states, names, scenario).compile()));
        List<CompiledRule> weights = new ArrayList<>();
        scenario.section(Model.WEIGHTS)
                .byName()
                .forEach((choice, factor) ->
                        WeightBinder.compile(choice, factor, names, scenario).ifPresent(weights::add));
        scenario.onBuild(world -> {
            installGlobals(names, world);
            scenario.section(Model.EVENTS)
                    .byName()
                    .keySet()
                    .forEach(event -> world.input(
                            (EventType<?>) Objects.requireNonNull(names.types().get(event))));
            rules.stream()
                    .flatMap(rule -> rule.usage().spawned.stream())
                    .distinct()
                    .forEach(prefab -> world.prefab(prefab, settings.reserve()));
            if (rules.stream().anyMatch(rule -> rule.usage().goes)) STEERED.install(world);
            if (!weights.isEmpty()) world.implies(Mind.TYPE, Factor.LIST).reserve(Factor.LIST, weights.size());
            installRules(rules, Phase.REACT, world);
            installRules(weights, Phase.DECIDE, world);
            placeChildren(rules, world);
        });
    }

    @Override
    public void install(WorldBuilder world) {
        world.resourceFrom(
                PendingDespawns.RESOURCE,
                setup -> new PendingDespawns(setup.reserved(Query.with())
                        + setup.settings(RuleSettings.TYPE).reserve()));
    }

    /** Rules cannot be read with a declaration that has failed, or with a name that means two things. */
    private static void requireOwnNames(ScenarioContext scenario) {
        Set<String> taken = new HashSet<>(Scope.WORDS);
        Stream.of(
                        scenario.section(Model.COMPONENTS).byName(),
                        scenario.section(Model.EVENTS).byName(),
                        scenario.section(Model.MACHINES).byName(),
                        scenario.section(Model.VARIABLES).byName(),
                        scenario.section(Model.LAYERS).byName())
                .flatMap(section -> section.keySet().stream())
                .filter(name -> !taken.add(name))
                .forEach(name -> scenario.refuse(
                        name, "\"" + name + "\" is declared twice, or is a built-in word; choose another name"));
        scenario.stopIfRefused();
    }

    private static ModelNames namesOf(ScenarioContext scenario) {
        Space space = scenario.section(Model.SPACE);
        if (space.cells() == 0
                && (space.torus() || !scenario.section(Model.LAYERS).byName().isEmpty())) {
            scenario.refuse(
                    space.torus() ? space : scenario.section(Model.LAYERS),
                    "this needs the space's size; give \"space: {width: 100, depth: 100}\"");
        }
        Map<String, RecordType<?>> types = scenario.types();
        List<Globals.Declared> variables =
                declared(scenario.section(Model.VARIABLES), new Space(1, 1, false), scenario);
        List<Globals.Declared> layers = declared(scenario.section(Model.LAYERS), space, scenario);
        Map<String, Prefab> prefabs = new TreeMap<>();
        scenario.prefabs().forEach(prefab -> prefabs.put(prefab.name().name(), prefab));
        return new ModelNames(
                types,
                prefabs,
                scenario::kinOf,
                scenario.params(),
                Stream.concat(variables.stream(), layers.stream()).toList(),
                variables.size(),
                space,
                scenario.settings(RuleSettings.TYPE).maxEntities());
    }

    private static List<Globals.Declared> declared(Model.Values section, Space space, ScenarioContext scenario) {
        Field<?> number =
                Settings.of("start", FieldSpec.of("value", FieldKind.DOUBLE)).field("value");
        return section.byName().entrySet().stream()
                .flatMap(each -> scenario
                        .attempt(
                                each.getValue(),
                                () -> new Globals.Declared(
                                        Model.requireName(each.getKey()), space.width(), space.cells(), (Double)
                                                number.parse(each.getValue())))
                        .stream())
                .toList();
    }

    private static void installGlobals(ModelNames names, WorldBuilder world) {
        List<Globals.Declared> globals = names.globals();
        Globals fresh = new Globals(globals, names.variables());
        world.resource(Globals.RESOURCE, fresh).symbols(fresh.variables().toArray(Symbol[]::new));
        if (names.variables() > 0) {
            world.system(
                    "tactus.variables",
                    Phase.INPUT,
                    access -> access.reads(SetVariable.TYPE).writes(Globals.RESOURCE),
                    Globals::takeInputs);
        }
        for (int i = 0; i < globals.size(); i++) {
            int index = i;
            world.metric(
                    globals.get(i).name(), run -> run.read(Globals.RESOURCE).mean(index));
        }
    }

    private static void placeChildren(List<CompiledRule> rules, WorldBuilder world) {
        boolean moves = rules.stream()
                .flatMap(rule -> rule.usage().written.stream())
                .anyMatch(field -> FRAMES.contains(field.owner()));
        if (moves && Hierarchy.isIn(world)) {
            world.system(
                    "hierarchy.rules",
                    Phase.REACT,
                    Hierarchy.afterReacting(rules.get(rules.size() - 1).system()));
        }
    }

    private static void installRules(List<CompiledRule> rules, Phase phase, WorldBuilder world) {
        Consumer<Access> order = access -> {};
        for (CompiledRule rule : rules) {
            String name = rule.system();
            world.symbols(Symbol.of(rule.name())).symbols(rule.usage().symbols.toArray(Symbol[]::new));
            world.system(
                    name,
                    phase,
                    rule.isLocal() ? new LocalRuleSystem(rule, order) : new SerialRuleSystem(rule, order, world));
            order = access -> access.after(name);
        }
    }
}
