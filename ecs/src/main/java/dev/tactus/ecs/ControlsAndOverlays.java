package dev.tactus.ecs;

import dev.tactus.ecs.control.Control;
import dev.tactus.ecs.control.Despawn;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.overlay.Overlay;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects the controls and overlays of a world. Nothing is made until somebody asks, which a batch never does. */
final class ControlsAndOverlays {
    private ControlsAndOverlays() {}

    static List<Control> controls(World world, List<Plugin> plugins) {
        List<Control> given = plugins.stream()
                .flatMap(plugin -> plugin.controls(world).stream())
                .toList();
        given.forEach(control -> requireInput(world, control));
        Map<Field<?>, List<Control>> refined = given.stream()
                .filter(ControlsAndOverlays::setsField)
                .collect(Collectors.groupingBy(control ->
                        control.arguments().get(control.arguments().size() - 1).field()));
        Stream<Control> ofFields = world.types().stream()
                .flatMap(type -> type.fields().stream())
                .filter(field -> field.editable().isPresent())
                .flatMap(field -> refined.getOrDefault(field, List.of(Control.of(field))).stream());
        Control despawn = Control.of("Despawn", Despawn.TYPE)
                .in("Entity", "")
                .order(Integer.MAX_VALUE)
                .on();
        return Stream.of(ofFields, given.stream().filter(control -> !setsField(control)), Stream.of(despawn))
                .flatMap(controls -> controls)
                .sorted(Comparator.comparingInt(Control::order))
                .toList();
    }

    static List<Overlay> overlays(World world, List<Plugin> plugins) {
        return plugins.stream()
                .flatMap(plugin -> plugin.overlays(world).stream())
                .filter(overlay -> overlay.subjects().stream()
                        .allMatch(query -> world.types().containsAll(query.required())))
                .toList();
    }

    private static boolean setsField(Control control) {
        return control.arguments().stream()
                .anyMatch(argument -> argument.field().editable().isPresent());
    }

    private static void requireInput(World world, Control control) {
        if (!world.inputTypes().contains(control.inputType())) {
            throw new IllegalArgumentException("Control \"" + control + "\" sends " + control.inputType()
                    + ", which is no input of this world; add it to the plugin's types().");
        }
    }
}
