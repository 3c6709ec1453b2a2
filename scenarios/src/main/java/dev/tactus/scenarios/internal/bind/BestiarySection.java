package dev.tactus.scenarios.internal.bind;

import dev.tactus.components.battle.Battle;
import dev.tactus.components.battle.Bestiary;
import dev.tactus.components.battle.Buff;
import dev.tactus.components.battle.Monster;
import dev.tactus.components.battle.MonsterType;
import dev.tactus.components.battle.Multipliers;
import dev.tactus.components.battle.PlayerClass;
import dev.tactus.components.battle.PlayerMove;
import dev.tactus.components.battle.Skill;
import dev.tactus.components.battle.Species;
import dev.tactus.components.battle.Stats;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.Settings;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.internal.expr.Context;
import dev.tactus.scenarios.internal.text.Json;
import dev.tactus.scenarios.internal.tree.Checker;
import dev.tactus.scenarios.internal.tree.Node;
import java.lang.invoke.MethodHandles;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads {@code bestiary}: the skills, items, buffs, types, species, classes and multipliers of battles. */
final class BestiarySection implements Section {
    private static final List<String> KEYS =
            List.of("skills", "items", "buffs", "types", "species", "classes", "multipliers");

    /** A species' traits, so that they are read and described as other fields are. */
    private record Traits(Species.Pattern pattern, Monster.Targeting targeting) {
        static final Settings<Traits> TYPE = Settings.of(MethodHandles.lookup(), "tactus.traits", Traits.class);
    }

    @Override
    public String key() {
        return "bestiary";
    }

    @Override
    public Map<String, Object> schema(Catalog catalog) {
        Map<String, Object> species = Schema.fields(Stats.TYPE, "");
        Map<String, Object> classes = Schema.fields(Stats.TYPE, "");
        species.putAll(Schema.fields(Traits.TYPE, ""));
        species.putAll(Json.object("type", Schema.TEXT, "skills", Schema.listOf(Schema.TEXT)));
        classes.putAll(Json.object(
                "skills",
                Schema.listOf(Schema.TEXT),
                "items",
                Schema.named(Schema.orParam(Json.object("type", "integer", "minimum", 0)))));
        Map<String, Object> skills = Schema.named(Schema.group(Skill.TYPE, ""));
        return Schema.closed(Json.object(
                "skills",
                skills,
                "items",
                skills,
                "buffs",
                Schema.named(Schema.group(Buff.TYPE, "")),
                "types",
                Schema.named(Schema.group(MonsterType.TYPE, "")),
                "species",
                Schema.named(Schema.closed(species, "type", "skills")),
                "classes",
                Schema.named(Schema.closed(classes, "skills")),
                "multipliers",
                Schema.group(Multipliers.TYPE, "")));
    }

    @Override
    public Consumer<WorldBuilder> bind(Optional<Node> node, Context context) {
        Checker check = context.check();
        if (!context.plugins().require(Battle.TYPE, node, "battles", check)) {
            return builder -> {};
        }
        Node.Mapping spec = check.mapping(node.orElse(Node.Mapping.empty(Place.of(key()))), key(), KEYS);
        Map<String, Buff> buffs = records(spec, "buffs", Buff.TYPE, check);
        Map<String, Skill> skills = records(spec, "skills", Skill.TYPE, check);
        Map<String, Skill> items = records(spec, "items", Skill.TYPE, check);
        check.entries(spec, "items").stream()
                .filter(item -> skills.containsKey(item.key()))
                .forEach(item -> check.mistakes.add(item.place(), "a skill has this name too; rename one of them"));
        Map<String, MonsterType> types = MonsterType.standard();
        types.putAll(records(spec, "types", MonsterType.TYPE, check));
        Map<String, Species> species =
                table(spec, "species", entry -> species(entry, types.keySet(), skills.keySet(), check), check);
        Map<String, PlayerClass> classes =
                table(spec, "classes", entry -> playerClass(entry, skills.keySet(), items.keySet(), check), check);
        Multipliers multipliers = (Multipliers) new RecordBinder(check)
                .bind(
                        Multipliers.TYPE,
                        spec.get("multipliers").orElse(Node.Mapping.empty(spec.place())),
                        "multipliers");
        skills.putAll(items);
        checkNames(spec, species.values(), skills.keySet(), context);
        check.mistakes.throwIfAny();
        Bestiary bestiary = new Bestiary(skills, buffs, types, species, classes, multipliers);
        return builder -> builder.resource(Bestiary.RESOURCE, bestiary);
    }

    private static void checkNames(Node.Mapping spec, Collection<Species> species, Set<String> moves, Context context) {
        Checker check = context.check();
        Function<String, List<String>> names =
                key -> check.entries(spec, key).stream().map(Node.Entry::key).toList();
        check.requireNames(Skill.TYPE.intField("buff"), "buff", names.apply("buffs"));
        Stream.of(Battle.PLAYER_CLASS, MonsterType.TYPE.intField("weakTo"), MonsterType.TYPE.intField("strongAgainst"))
                .forEach(field -> check.requireNames(field, "class", names.apply("classes")));
        check.requireNames(Monster.SPECIES, "species", names.apply("species"));
        check.requireNames(PlayerMove.SKILL, "skill or item", moves);
        check.requireNames(
                Battle.MONSTER_TYPE,
                "type of any species",
                Stream.concat(Stream.of(Battle.ANY.name()), species.stream().map(Species::type))
                        .distinct()
                        .toList());
        for (Prefab prefab : context.prefabs().bound().values()) {
            if (prefab.types().contains(Battle.TYPE)
                    && prefab.valueOf(Battle.TYPE).playerClass().equals(Symbol.NONE)) {
                check.mistakes.add(
                        context.prefabs().placeOf(prefab, Battle.TYPE),
                        "a battle needs a \"playerClass\"; name one of the bestiary's classes");
            }
            if (prefab.values().stream().filter(Monster.class::isInstance).count() > Monster.LIST.reserve()) {
                check.mistakes.add(
                        context.prefabs().placeOf(prefab, Monster.LIST),
                        "a battle has at most " + Monster.LIST.reserve() + " monsters; take some out");
            }
        }
    }

    private static Optional<Species> species(Node.Entry entry, Set<String> types, Set<String> skills, Checker check) {
        Node.Mapping spec = check.mapping(entry.value(), "a species");
        Stats stats = (Stats) new RecordBinder(check)
                .bindBeside(List.of("type", "skills", "pattern", "targeting"), Stats.TYPE, spec, "a species");
        Traits traits = (Traits) new RecordBinder(check)
                .bindBeside(List.copyOf(spec.entries().keySet()), Traits.TYPE, spec, "a species");
        Optional<List<String>> own = skillsOf(spec, skills, check);
        return check.required(spec, "type", "a species")
                .flatMap(type -> check.choice(type, "type", types))
                .flatMap(type -> own.flatMap(known -> check.attempt(
                        entry.place(), () -> new Species(type, traits.pattern, traits.targeting, stats, known))));
    }

    private static Optional<PlayerClass> playerClass(
            Node.Entry entry, Set<String> skills, Set<String> items, Checker check) {
        Node.Mapping spec = check.mapping(entry.value(), "a class");
        Stats stats =
                (Stats) new RecordBinder(check).bindBeside(List.of("skills", "items"), Stats.TYPE, spec, "a class");
        Map<String, Integer> counts = table(
                spec,
                "items",
                item -> check.whole(item.value(), "a count", 0, Integer.MAX_VALUE)
                        .map(Long::intValue),
                check);
        check.entries(spec, "items").stream()
                .filter(item -> !items.contains(item.key()))
                .forEach(item -> check.unknown("item", item.key(), item.place(), "", items));
        return skillsOf(spec, skills, check)
                .flatMap(known -> check.attempt(entry.place(), () -> new PlayerClass(stats, known, counts)));
    }

    /** Nothing, if one of them is unknown. */
    private static Optional<List<String>> skillsOf(Node.Mapping spec, Set<String> known, Checker check) {
        List<Node> given =
                spec.get("skills").map(list -> check.list(list, "skills")).orElse(List.of());
        return Optional.of(given.stream()
                        .flatMap(item -> check.choice(item, "skill", known).stream())
                        .toList())
                .filter(found -> found.size() == given.size());
    }

    private static <T extends Record> Map<String, T> records(
            Node.Mapping spec, String key, Settings<T> type, Checker check) {
        return table(
                spec,
                key,
                entry -> Optional.of(
                        type.recordClass().cast(new RecordBinder(check).bind(type, entry.value(), entry.key()))),
                check);
    }

    private static <T> Map<String, T> table(
            Node.Mapping spec, String key, Function<Node.Entry, Optional<T>> reader, Checker check) {
        Map<String, T> table = new TreeMap<>();
        check.entries(spec, key)
                .forEach(entry -> reader.apply(entry)
                        .ifPresent(value ->
                                table.put(PrefabBinder.validName(entry, check).name(), value)));
        return table;
    }
}
