package dev.tactus.scenarios;

import dev.tactus.ecs.Snapshot;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.scenarios.definition.ValueOverride;
import dev.tactus.scenarios.definition.bind.HostInputs;
import dev.tactus.scenarios.definition.bind.NamedField;
import dev.tactus.scenarios.experiments.RunResult;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.Mistakes;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.formats.tree.YamlReader;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A scenario that another program drives. Each request is a line of JSON, and gets one line as its answer. It is for one thread. */
public final class JsonSession implements AutoCloseable {
    private static final int VERSION = 1;
    private static final int MAX_SAVED = 10_000;
    private static final Map<String, List<String>> KEYS = new TreeMap<>(Map.of(
            "reset", List.of("params", "seed"),
            "offer", List.of("inputs"),
            "step", List.of("inputs", "ticks"),
            "read", List.of(),
            "save", List.of("name"),
            "restore", List.of("name"),
            "forget", List.of("name")));

    private final ScenarioLoader loader;
    private final OptionalLong ticks;
    private final Consumer<WorldBuilder> changes;
    private final Map<String, Saved> saved = new HashMap<>();
    private Episode episode;
    private long requests;

    /** One world. Inputs wait here until the next step, so that a save has them and a restore drops them. */
    private final class Episode {
        final Scenario scenario;
        final World world;
        final ScenarioRunner runner;
        final HostInputs inputs;
        final List<Record> offered = new ArrayList<>();
        Optional<String> thrown = Optional.empty();

        Episode(Scenario scenario, Optional<Long> seed) {
            this.scenario = scenario;
            world = scenario.newWorld(changes.andThen(builder -> seed.ifPresent(builder::seed)));
            runner = new ScenarioRunner(world, scenario.definition().measures());
            inputs = new HostInputs(world, scenario.definition().spawns());
        }

        long ticksLeft() {
            return Math.max(0, ticks.orElse(scenario.ticks()) - world.tick());
        }
    }

    private record Saved(Scenario scenario, Snapshot snapshot, List<Record> offered) {}

    /**
     * Starts with a world of the scenario as it is.
     *
     * @param ticks the length of each run whatever the stop conditions, if one is wanted
     * @param changes for each world, such as its threads
     */
    public JsonSession(ScenarioLoader loader, OptionalLong ticks, Consumer<WorldBuilder> changes) {
        this.loader = loader;
        this.ticks = ticks;
        this.changes = changes;
        episode = new Episode(loader.load(), Optional.empty());
    }

    /** A request with a mistake changes nothing, and its answer is an {@code error}. */
    public String answer(String line) {
        Mistakes mistakes = new Mistakes();
        Checker check = new Checker(mistakes);
        try {
            Node node =
                    YamlReader.document(new TextFile(Place.of("request " + ++requests), line), Path.of(""), mistakes);
            return Json.line(handle(node, check));
        } catch (BadInputException refused) {
            return Json.line(Json.object("version", VERSION, "error", String.valueOf(refused.getMessage())));
        }
    }

    @Override
    public void close() {
        episode.world.close();
    }

    private Map<String, Object> handle(Node node, Checker check) {
        Optional<String> verb = check.required(check.mapping(node, "a request"), "do", "a request")
                .flatMap(word -> check.choice(word, "request", KEYS.keySet()));
        check.mistakes.throwIfAny();
        List<String> keys = Stream.concat(
                        Stream.of("do", "fields"), KEYS.getOrDefault(verb.orElseThrow(), List.of()).stream())
                .toList();
        Node.Mapping request = check.mapping(node, verb.get(), keys);
        List<NamedField> fields = fieldsOf(request, check);
        List<Record> inputs = request.get("inputs")
                .map(given -> episode.inputs.bind(given, check))
                .orElse(List.of());
        long count = request.get("ticks")
                .flatMap(given -> check.whole(given, "ticks", 0, Long.MAX_VALUE))
                .orElse(1L);
        String name =
                request.get("name").flatMap(given -> check.text(given, "name")).orElse("");
        check.mistakes.throwIfAny();
        switch (verb.get()) {
            case "reset" -> reset(request, check);
            case "offer" -> episode.offered.addAll(inputs);
            case "step" -> step(inputs, count, node.place());
            case "save" -> save(name, node.place());
            case "restore" -> restore(savedAs(name, node.place()));
            case "forget" -> saved.remove(name, savedAs(name, node.place()));
            default -> {}
        }
        // Another world has its own types.
        return state(verb.get().matches("reset|restore") ? fieldsOf(request, check) : fields);
    }

    private List<NamedField> fieldsOf(Node.Mapping request, Checker check) {
        return request.get("fields").map(Checker::oneOrMore).orElse(List.of()).stream()
                .flatMap(node ->
                        check
                                .text(node, "a field")
                                .map(name -> NamedField.of(name, episode.world, node.place()))
                                .stream())
                .toList();
    }

    private void reset(Node.Mapping request, Checker check) {
        Optional<Long> seed =
                request.get("seed").flatMap(given -> check.whole(given, "seed", Long.MIN_VALUE, Long.MAX_VALUE));
        List<ValueOverride> params = check.entries(request, "params").stream()
                .flatMap(param -> check.scalar(param.value(), param.key()).stream()
                        .map(value -> ValueOverride.ofFlag("params", param.key(), value.text())))
                .toList();
        check.mistakes.throwIfAny();
        boolean same = loader.bundle()
                .with(params)
                .changes()
                .equals(episode.scenario.bundle().changes());
        begin(new Episode(same ? episode.scenario : loader.load(params), seed));
    }

    private void begin(Episode next) {
        episode.world.close();
        episode = next;
    }

    private void step(List<Record> inputs, long count, Place place) {
        if (endingNow().isPresent()) throw new BadInputException(place, "the run has ended; reset or restore it");
        episode.offered.addAll(inputs);
        try {
            for (long left = Math.min(count, episode.ticksLeft()); left > 0; left--) {
                // What the world's queue has no room for waits for the next tick.
                while (!episode.offered.isEmpty() && episode.world.offer(episode.offered.get(0))) {
                    episode.offered.remove(0);
                }
                episode.world.step();
                if (left > 1 && endingNow().isPresent()) break;
            }
        } catch (SystemException failure) {
            episode.thrown = Optional.of(String.valueOf(failure.getMessage()));
        }
    }

    private void save(String name, Place place) {
        if (episode.thrown.isPresent()) {
            throw new BadInputException(place, "a system has failed in mid-tick; reset or restore the run");
        }
        if (saved.size() >= MAX_SAVED && !saved.containsKey(name)) {
            throw new BadInputException(
                    place, "the limit is " + MAX_SAVED + " saves; forget some, or use a name again");
        }
        Snapshot snapshot = new Snapshot();
        episode.world.save(snapshot);
        saved.put(name, new Saved(episode.scenario, snapshot, List.copyOf(episode.offered)));
    }

    private Saved savedAs(String name, Place place) {
        Saved found = saved.get(name);
        if (found != null) return found;
        throw new BadInputException(
                place,
                "nothing is saved as " + Spelling.quote(name) + Spelling.hint(name, new TreeSet<>(saved.keySet())));
    }

    private void restore(Saved state) {
        if (!state.scenario.equals(episode.scenario)) begin(new Episode(state.scenario, Optional.empty()));
        episode.world.restore(state.snapshot);
        episode.thrown = Optional.empty();
        episode.offered.clear();
        episode.offered.addAll(state.offered);
    }

    /** The status and the cause, once the run is over. */
    private Optional<List<String>> endingNow() {
        if (episode.thrown.isPresent()) return Optional.of(List.of(RunResult.ERROR, episode.thrown.get()));
        Optional<Ending> ending = episode.ticksLeft() == 0
                ? Optional.of(episode.runner.run(0, ticks.isEmpty()))
                : episode.runner.advance(0, ticks.isEmpty());
        return ending.map(each -> List.of(Spelling.of(each.status()), each.cause()));
    }

    private Map<String, Object> state(List<NamedField> fields) {
        World world = episode.world;
        List<String> ending = endingNow().orElse(List.of("running", ""));
        Map<String, Object> state = Json.object(
                "version",
                VERSION,
                "status",
                ending.get(0),
                "cause",
                ending.get(1),
                "seed",
                world.seed(),
                "tick",
                world.tick());
        if (episode.thrown.isPresent()) return state;
        Map<String, Object> metrics = Json.object();
        world.metrics().forEach((name, value) -> metrics.put(name, Json.measured(value)));
        state.putAll(Json.object(
                "seconds",
                (double) world.tick() / world.ticksPerSecond(),
                "hash",
                Numbers.hash(world.hash()),
                "metrics",
                metrics));
        if (fields.isEmpty()) return state;
        long[] entities =
                NamedField.entitiesWith(fields, world).longStream().sorted().toArray();
        Map<String, Object> columns = Json.object();
        fields.forEach(field -> columns.put(
                field.name(),
                LongStream.of(entities)
                        .mapToObj(entity -> field.in(world, entity).orElse(null))
                        .toList()));
        state.putAll(Json.object(
                "entities",
                entities,
                "prefabs",
                LongStream.of(entities).mapToObj(world::prefabOf).toList(),
                "fields",
                columns));
        return state;
    }
}
