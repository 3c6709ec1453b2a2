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
import java.util.function.Consumer;

/** Answers what a page asks, on the console's thread. It reaches the world only through its queue of inputs. */
public final class RequestHandler {
    private final World world;
    private final List<Control> controls;
    private final List<FileExchange> exchanges = new ArrayList<>();

    /** On the world's thread. */
    public RequestHandler(World world, List<Control> controls) {
        this.world = world;
        this.controls = controls;
        exchanges.add(new ValuesExchange(controls));
        if (controls.stream().anyMatch(control -> control.inputType().equals(SetWeight.TYPE))) {
            exchanges.add(new DecisionExchange(world.read(Decisions.RESOURCE)));
        }
    }

    List<String> files() {
        return exchanges.stream().map(FileExchange::name).toList();
    }

    /** The reply, for JSON: a result or an error. {@code undo} gets what must be done if the page goes away. */
    Map<String, Object> answer(JsonNode request, Consumer<Runnable> undo) {
        long id = request.path("id").asLong();
        try {
            return Json.object("reply", id, "result", resultOf(request, undo));
        } catch (RuntimeException refused) { // A plugin's preview or record may throw anything.
            return Json.object(
                    "reply", id, "error", Objects.requireNonNullElse(refused.getMessage(), refused.toString()));
        }
    }

    private Object resultOf(JsonNode request, Consumer<Runnable> undo) {
        List<ControlCall> uses = ControlCall.listOf(request.path("uses"), controls);
        return switch (request.path("ask").asText()) {
            case "use" -> use(uses, undo);
            case "preview" ->
                uses.stream()
                        .flatMap(use -> use.control().preview().stream())
                        .findFirst()
                        .map(preview -> preview.shares(inputsOf(uses)))
                        .orElse(Map.of());
            case "export" -> exchangeOf(request).export(uses);
            case "import" -> offer(exchangeOf(request).read(fileOf(request), uses));
            default -> throw new IllegalArgumentException("ask for use, preview, export or import");
        };
    }

    /** A direction holds until the next, so one that a closed page has left behind would run on for ever. */
    private int use(List<ControlCall> uses, Consumer<Runnable> undo) {
        int count = offer(inputsOf(uses));
        uses.forEach(
                use -> use.released().map(ControlCall::input).ifPresent(stop -> undo.accept(() -> world.offer(stop))));
        return count;
    }

    private static List<Record> inputsOf(List<ControlCall> uses) {
        return uses.stream().map(ControlCall::input).toList();
    }

    private int offer(List<Record> inputs) {
        for (int i = 0; i < inputs.size(); i++) {
            if (!world.offer(inputs.get(i))) {
                throw new IllegalStateException("the world took " + i + " of " + inputs.size()
                        + " changes, and then its queue was full; try again");
            }
        }
        return inputs.size();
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
