package dev.tactus.scenarios.viewer.console;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tactus.components.decision.Decisions;
import dev.tactus.components.decision.SetWeight;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.Control;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.Place;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Answers what a page asks, on the console's thread. It reaches the world only through its time control. */
public final class RequestHandler {
    final TimeControl time;
    private final List<Control> controls;
    private final String run = UUID.randomUUID().toString();
    private final List<FileExchange> exchanges = new ArrayList<>();
    private final @Nullable ServedScenario scenario;

    /** On the world's thread. */
    public RequestHandler(World world, List<Control> controls, TimeControl time, @Nullable ServedScenario scenario) {
        this.controls = controls;
        this.time = time;
        this.scenario = scenario;
        exchanges.add(new ValuesExchange(controls));
        if (controls.stream().anyMatch(control -> control.inputType().equals(SetWeight.TYPE))) {
            exchanges.add(new DecisionExchange(world.read(Decisions.RESOURCE)));
        }
    }

    /** What a page is told beside the world's own description. A page that finds another {@code run} when it connects again starts afresh. */
    Map<String, Object> description() {
        Map<String, Object> json = Json.object("files", files(), "run", run);
        if (scenario != null) json.put("params", scenario.params());
        return json;
    }

    private List<String> files() {
        return exchanges.stream().map(FileExchange::name).toList();
    }

    /** The reply, for JSON: a result or an error. {@code onLeaving} gets what must be done if the page goes away. */
    CompletableFuture<Map<String, Object>> answer(JsonNode request, Consumer<Runnable> onLeaving) {
        long id = request.path("id").asLong();
        // A plugin's preview or record may throw anything.
        return CompletableFuture.completedFuture(request)
                .thenCompose(asked -> resultOf(asked, onLeaving))
                .handle((result, thrown) -> thrown == null
                        ? Json.object("reply", id, "result", result)
                        : Json.object("reply", id, "error", messageOf(thrown)));
    }

    private static String messageOf(Throwable thrown) {
        Throwable cause = Objects.requireNonNullElse(thrown.getCause(), thrown);
        return Objects.requireNonNullElse(cause.getMessage(), cause.toString());
    }

    private CompletableFuture<Object> resultOf(JsonNode request, Consumer<Runnable> onLeaving) {
        List<ControlCall> uses = ControlCall.listOf(request.path("uses"), controls);
        JsonNode value = request.path("value");
        return switch (request.path("ask").asText()) {
            case "use" -> use(uses, onLeaving);
            case "preview" -> CompletableFuture.completedFuture(preview(uses));
            case "export" ->
                CompletableFuture.completedFuture(exchangeOf(request).export(uses));
            case "import" -> importing(exchangeOf(request).read(fileOf(request), uses));
            case "undo" -> time.order(time::undo);
            case "stop" -> order(() -> time.stop(""));
            case "run" -> order(time::run);
            case "step" -> order(time::step);
            case "speed" -> order(() -> time.pace(value.asDouble()));
            case "back" ->
                order(() -> {
                    time.goBackTo(value.asLong());
                    time.stop("");
                });
            case "when" -> stopWhen(value.asText().strip());
            case "restart" -> restart(ControlCall.textsOf(value));
            default -> throw new IllegalArgumentException("the console knows no such request");
        };
    }

    private CompletableFuture<Object> order(Runnable action) {
        return time.order(() -> {
            action.run();
            return true;
        });
    }

    /** A direction holds until the next, so one that a closed page has left behind would run on for ever. */
    private CompletableFuture<Object> use(List<ControlCall> uses, Consumer<Runnable> onLeaving) {
        Edit edit = Edit.of(uses);
        uses.forEach(use -> use.released()
                .ifPresent(stop -> onLeaving.accept(() -> time.edits.add(Edit.of(List.of(stop)), false))));
        time.edits.add(edit, false);
        return edit.applied();
    }

    private static Object preview(List<ControlCall> uses) {
        return uses.stream()
                .flatMap(use -> use.control().preview().stream())
                .findFirst()
                .map(preview ->
                        preview.shares(uses.stream().map(ControlCall::input).toList()))
                .orElse(Map.of());
    }

    private CompletableFuture<Object> importing(List<Record> inputs) {
        if (!inputs.isEmpty()) time.edits.add(new Edit("Import", List.of(), inputs), false);
        return CompletableFuture.completedFuture(inputs.size());
    }

    private CompletableFuture<Object> stopWhen(String text) {
        BooleanSupplier holds = text.isEmpty() ? () -> false : requireScenario().condition(text);
        return order(() -> time.stopWhen(text, holds));
    }

    private CompletableFuture<Object> restart(Map<String, String> params) {
        requireScenario().restart(params);
        return CompletableFuture.completedFuture(true);
    }

    private ServedScenario requireScenario() {
        if (scenario != null) return scenario;
        throw new IllegalArgumentException("this world's host has given the console no scenario");
    }

    private FileExchange exchangeOf(JsonNode request) {
        return exchanges.stream()
                .filter(exchange -> exchange.name().equals(request.path("file").asText()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the kinds of file are " + files()));
    }

    private static TextFile fileOf(JsonNode request) {
        return TextFile.of(
                Place.of(request.path("name").asText()),
                Base64.getDecoder().decode(request.path("base64").asText()));
    }
}
