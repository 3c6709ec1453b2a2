package dev.tactus.scenarios.definition.bind;

import dev.tactus.components.motion.Body;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.CycleException;
import dev.tactus.scenarios.definition.Definition;
import dev.tactus.scenarios.definition.Spawn;
import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Reads {@code spawns}. */
final class SpawnBinder {
    static final List<String> KEYS =
            List.of("prefab", "count", "only", "at", "perCopy", "vary", "link", "start", "rate", "wave");

    private static final int MOST_TO_CHECK = 100_000;
    private static final int SAMPLES = 64;

    private final Checker check;
    private final List<SpawnPlace.Box> copies;
    private final SpawnNames names = new SpawnNames();
    private final Map<String, Written> written = new LinkedHashMap<>();

    private final Map<Symbol, SpawnVariation> variations = new HashMap<>();

    /** A spawn as the file has it. With {@code perCopy}, the count is that of one copy. */
    private record Written(
            Symbol name,
            Optional<String> prefab,
            int count,
            boolean perCopy,
            Place place,
            SpawnPlace where,
            Node.Mapping spec) {}

    SpawnBinder(Node.Mapping scenario, Families families, List<SpawnPlace.Box> copies, Checker check) {
        this.copies = copies;
        this.check = check;
        Set<String> prefabs = new LinkedHashSet<>();
        check.entries(scenario, "prefabs").forEach(entry -> prefabs.add(entry.key()));

        for (Node.Entry entry : check.entries(scenario, "spawns")) {
            Written spawn = read(entry, prefabs);
            written.put(entry.key(), spawn);
            int count = totalOf(spawn);
            long before = names.total();
            names.add(
                    entry.key(),
                    count,
                    copiesOf(spawn),
                    spawn.prefab().map(families::descendantsOf).orElse(List.of()));
            long total = names.total();
            if (total > Entities.MAX_COUNT && before <= Entities.MAX_COUNT) {
                check.mistakes.add(
                        entry.place(),
                        "with this spawn there are " + total + " entities, and the limit is " + Entities.MAX_COUNT);
            }
        }
    }

    private Written read(Node.Entry entry, Set<String> prefabs) {
        String what = "spawn " + Spelling.quote(entry.key());
        Node.Mapping spec = check.mapping(entry.value(), what, KEYS);
        SpawnPlace where =
                spec.get("at").map(node -> SpawnPlace.of(node, check)).orElseGet(SpawnPlace.AsPrefab::new);
        return new Written(
                PrefabBinder.validName(entry, check),
                check.required(spec, "prefab", what).flatMap(node -> check.choice(node, "prefab", prefabs)),
                spec.get("count")
                        .flatMap(node -> check.whole(node, "count", 0, Entities.MAX_COUNT))
                        .orElse(
                                where instanceof SpawnPlace.Points points
                                        ? (long) points.at().size()
                                        : 1L)
                        .intValue(),
                spec.get("perCopy")
                        .flatMap(node -> check.value(node, Primitives.TRUTH, "perCopy"))
                        .map(Boolean.class::cast)
                        .orElse(false),
                spec.get("at").map(Node::place).orElse(entry.place()),
                where,
                spec);
    }

    /** The prefabs that a spawn gives a place, and that therefore need a position. */
    Set<String> placedPrefabs() {
        return written.values().stream()
                .filter(spawn -> spawn.perCopy() || !(spawn.where() instanceof SpawnPlace.AsPrefab))
                .flatMap(spawn -> spawn.prefab().stream())
                .collect(Collectors.toSet());
    }

    Optional<Long> entity(Node node) {
        try {
            return check.text(node, "an entity").map(names::handleOf);
        } catch (IllegalArgumentException unknown) {
            check.mistakes.add(node.place(), String.valueOf(unknown.getMessage()));
            return Optional.empty();
        }
    }

    /** {@code trial} has the scenario's plugins and prefabs. */
    List<Spawn> bind(Definition scenario, World trial, Set<RecordType<?>> levelTypes, Set<RecordType<?>> roomTypes) {
        for (Written spawn : written.values()) {
            spawn.prefab()
                    .map(scenario.prefabs()::get)
                    .filter(prefab -> !Collections.disjoint(prefab.types(), levelTypes))
                    .ifPresent(prefab -> placesOf(spawn, prefab)
                            .forEach(where -> SpawnPlacer.addIfFixed(trial, prefab, where, spawn.count())));
        }
        SpawnPlacer placements = new SpawnPlacer(scenario.map(), trial);
        List<Spawn> spawns = new ArrayList<>();
        for (Written spawn : written.values()) {
            Prefab prefab = spawn.prefab().map(scenario.prefabs()::get).orElse(null);
            if (prefab == null) continue;
            variations.put(
                    spawn.name(),
                    new SpawnVariation(spawn.spec(), names.rangeOf(spawn.name().name()), prefab, trial, names, check));
            Spawn.Pace pace = PaceBinder.bind(spawn.spec(), spawn.count(), scenario.ticksPerSecond(), check);
            boolean needsRoom = !Collections.disjoint(prefab.types(), roomTypes) && !TrialEntities.isCarried(prefab);
            check.mistakes
                    .attempt(() -> place(spawn, prefab, placements, needsRoom, pace))
                    .ifPresent(spawns::add);
        }
        return spawns;
    }

    private Spawn place(Written spawn, Prefab prefab, SpawnPlacer placements, boolean needsRoom, Spawn.Pace pace) {
        Function<String, BadInputException> refusal = problem -> new BadInputException(
                spawn.place(), "spawn " + Spelling.quote(spawn.name().name()) + " " + problem);
        SpawnVariation own = Objects.requireNonNull(variations.get(spawn.name()));
        float widest = own.most(Body.RADIUS, prefab.valueOf(Body.TYPE).radius());
        Spawn.Placement variation = own.within(placements.room());
        List<Spawn.Redraw> byCopy = placesOf(spawn, prefab).stream()
                .map(where -> placements.of(prefab, where, widest, refusal))
                .toList();
        Spawn.Redraw draw = (world, entity, index, number) ->
                byCopy.get(index / spawn.count()).move(world, entity, index % spawn.count(), number);
        Spawn.Placement placement = (world, entity, index) -> {
            draw.move(world, entity, index, 0);
            variation.place(world, entity, index);
        };
        boolean random = SpawnPlacer.isRandom(spawn.where()) && own.moves().isEmpty();
        return new Spawn(
                spawn.name(),
                prefab,
                totalOf(spawn),
                placement,
                random ? Optional.of(draw) : Optional.empty(),
                needsRoom,
                pace,
                keptOf(spawn));
    }

    private IntPredicate keptOf(Written spawn) {
        Optional<Node> only = spawn.spec().get("only");
        if (only.isEmpty()) return index -> true;
        BitSet kept = new BitSet();
        for (Node index : check.list(only.get(), "only")) {
            check.whole(index, "an index of this spawn", 0, totalOf(spawn) - 1L)
                    .ifPresent(number -> kept.set(number.intValue()));
        }
        return kept::get;
    }

    /** Judges the first entities of each spawn, which stand for the rest. */
    void checkEntities(Definition scenario, SectionBinder sections) {
        boolean related = scenario.spawns().stream()
                .anyMatch(spawn -> TrialEntities.hasTargets(spawn.prefab())
                        || Objects.requireNonNull(variations.get(spawn.name())).linksRelationships());
        if (!related && (sections.entityChecks.isEmpty() || names.total() > MOST_TO_CHECK)) return;
        try (World world = scenario.builder().allowInexactMath().build()) {
            if (!spawnAll(scenario, world, sections)) return;
            variations.forEach((name, own) -> handles(name)
                    .filter(world::isAlive)
                    .forEach(entity -> own.widen(world, entity, sections.levelTypes)));
            List<LongFunction<Optional<ScenarioContext.Fault>>> checks = sections.entityChecks.stream()
                    .map(each -> each.apply(world))
                    .toList();
            for (Spawn spawn : scenario.spawns()) {
                List<Prefab> family = spawn.prefab().family().toList();
                for (int member = 0; member < family.size(); member++) {
                    judge(spawn, family.get(member), member, checks, sections);
                }
            }
        }
    }

    private boolean spawnAll(Definition scenario, World world, SectionBinder sections) {
        try {
            scenario.spawnInto(world);
            return true;
        } catch (CycleException cycle) {
            Spawn spawn = scenario.spawns().stream()
                    .filter(each -> names.rangeOf(each.name().name()).has(cycle.holder()))
                    .findFirst()
                    .orElseThrow();
            RecordType<?> type = cycle.field().owner();
            sections.refuse(
                    sections.placeOf(spawn.prefab(), (ComponentType<?>) type),
                    cycle.describe(
                            PluginCatalog.shortName(type) + "." + cycle.field().name(), names::nameOf));
            return false;
        }
    }

    private void judge(
            Spawn spawn,
            Prefab prefab,
            int member,
            List<LongFunction<Optional<ScenarioContext.Fault>>> checks,
            SectionBinder sections) {
        IntStream.range(0, spawn.count())
                .filter(spawn.kept())
                .mapToLong(names.rangeOf(spawn.name().name())::handle)
                .limit(SAMPLES)
                .boxed()
                .flatMap(entity -> checks.stream().flatMap(each -> each.apply(entity + member).stream()))
                .findFirst()
                .ifPresent(fault -> sections.report(
                        prefab, fault, "in spawn " + Spelling.quote(spawn.name().name()) + ", " + fault.problem()));
    }

    private LongStream handles(Symbol spawn) {
        SpawnNames.Range range = names.rangeOf(spawn.name());
        return IntStream.range(0, range.count()).mapToLong(range::handle);
    }

    /** One past the limit stands for any number beyond it. */
    private int totalOf(Written spawn) {
        return (int) Math.min(Entities.MAX_COUNT + 1L, (long) spawn.count() * copiesOf(spawn));
    }

    private int copiesOf(Written spawn) {
        return spawn.perCopy() ? Math.max(1, copies.size()) : 1;
    }

    private List<SpawnPlace> placesOf(Written spawn, Prefab prefab) {
        if (!spawn.perCopy() || copies.size() < 2) return List.of(spawn.where());
        return copies.stream()
                .map(copy -> spawn.where().in(copy, prefab.valueOf(Position.TYPE)))
                .toList();
    }
}
