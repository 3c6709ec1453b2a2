package dev.tactus.scenarios.viewer.console;

import dev.tactus.ecs.control.Argument;
import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.control.Source;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.Mistakes;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.formats.tree.YamlReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The values of the controls in the panel, by the controls' names. Where linked entities have the same control, the selected one counts. */
final class ValuesExchange implements FileExchange {
    private static final int VERSION = 1;
    private static final String WHAT = "file of values";

    private final List<Control> all;

    ValuesExchange(List<Control> all) {
        this.all = all;
    }

    @Override
    public String name() {
        return "values";
    }

    @Override
    public String export(List<ControlCall> shown) {
        Map<String, Object> controls = Json.object();
        byName(shown).forEach((name, use) -> {
            Map<String, Object> values = Json.object();
            // A value that is not set is null, so that importing the file unsets it again.
            use.control().arguments().stream()
                    .filter(Argument::isShown)
                    .forEach(argument -> values.put(argument.field().name(), Double.NaN));
            use.values().forEach((key, text) -> values.put(key, typed(use.control(), key, text)));
            controls.put(name, values);
        });
        return Json.indented(Json.object("version", VERSION, "controls", controls)) + "\n";
    }

    @Override
    public List<Record> read(TextFile file, List<ControlCall> shown) {
        Checker check = new Checker(new Mistakes());
        Node.Mapping root = check.mapping(
                YamlReader.document(file, Path.of(""), check.mistakes), "a " + WHAT, List.of("version", "controls"));
        check.version(root, WHAT, VERSION);
        check.required(root, "controls", "a " + WHAT);
        Map<String, ControlCall> targets = byName(shown);
        List<Record> inputs = new ArrayList<>();
        for (Node.Entry entry : check.entries(root, "controls")) {
            ControlCall target = targets.get(entry.key());
            if (target != null) {
                changeOf(target, entry, check).ifPresent(inputs::add);
            } else if (all.stream().anyMatch(control -> control.name().equals(entry.key()))) {
                check.mistakes.add(
                        entry.place(),
                        "the panel does not show " + Spelling.quote(entry.key())
                                + " now; select an entity that has it");
            } else {
                check.unknown("control", entry.key(), entry.place(), "", targets.keySet());
            }
        }
        check.mistakes.throwIfAny();
        return inputs;
    }

    /** An input restarts some things, such as a module's fade, so none is sent for values that are in force. */
    private static Optional<Record> changeOf(ControlCall present, Node.Entry entry, Checker check) {
        Map<String, String> values = new LinkedHashMap<>(present.values());
        for (Node.Entry value :
                check.mapping(entry.value(), "a control").entries().values()) {
            if (value.value().isNull()) values.remove(value.key());
            else check.text(value.value(), value.key()).ifPresent(text -> values.put(value.key(), text));
        }
        boolean spreads = present.isOn(Source.ALL_ALIKE);
        return check.attempt(entry.place(), new ControlCall(present.control(), present.entity(), values)::input)
                .filter(input -> spreads
                        || !new Checker(new Mistakes())
                                .attempt(entry.place(), present::input)
                                .equals(Optional.of(input)));
    }

    private static Map<String, ControlCall> byName(List<ControlCall> shown) {
        Map<String, ControlCall> uses = new LinkedHashMap<>();
        shown.forEach(use -> uses.putIfAbsent(use.control().name(), use));
        return uses;
    }

    private static Object typed(Control control, String name, String text) {
        return control.arguments().stream()
                .map(Argument::field)
                .filter(field -> field.name().equals(name))
                .findFirst()
                .map(field -> field.parse(text))
                .filter(value -> value instanceof Number || value instanceof Boolean)
                .orElse(text);
    }
}
