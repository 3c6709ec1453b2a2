package dev.tactus.scenarios.formats.tiled;

import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.scenarios.formats.tree.Node;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes an object's properties as a scenario would have them. An empty text and object 0 count as not given. */
final class PropertyNodes {
    private final ObjectNames names;
    private final Map<String, ? extends RecordType<?>> components;

    /** {@code components} has each by all the names that it goes by. */
    PropertyNodes(ObjectNames names, Map<String, ? extends RecordType<?>> components) {
        this.names = names;
        this.components = components;
    }

    static Node text(Place place, String text) {
        return new Node.Scalar(place, text, false, Path.of(""));
    }

    Optional<Node> get(TiledObject object, String key) {
        return Optional.ofNullable(object.properties.get(key)).flatMap(value -> node(value, "", Set.of()));
    }

    /** Those of these keys that it has. */
    Node.Mapping given(TiledObject object, String... keys) {
        Map<String, Node.Entry> given = new LinkedHashMap<>();
        for (String key : keys) {
            get(object, key).ifPresent(value -> given.put(key, new Node.Entry(key, value.place(), value)));
        }
        return new Node.Mapping(object.place, given);
    }

    /** What is set by the properties named {@code component.field}, and by the classes and lists named as components. */
    Node.Mapping components(TiledObject object) {
        Node.Mapping all = Node.Mapping.empty(object.place);
        for (Map.Entry<String, Property> each : object.properties.entrySet()) {
            String component = componentOf(each.getKey(), each.getValue());
            if (component.isEmpty()) {
                continue;
            }
            String field = each.getKey().substring(component.length());
            Optional<Node> value = node(each.getValue(), field, entityFieldsOf(component));
            if (value.isPresent()) {
                all = all.under(Node.Mapping.empty(value.get().place()).with(component, nest(field, value.get())));
            }
        }
        return all;
    }

    /**
     * An empty text for a property that is meant for something else. Both a component's name and a field's can hold
     * dots, so the longest known name wins. One that looks like a component is kept, for the scenario to refuse.
     */
    private String componentOf(String name, Property value) {
        boolean compound = value instanceof Property.Members || value instanceof Property.Items;
        for (int end = compound ? name.length() : name.lastIndexOf('.');
                end > 0;
                end = name.lastIndexOf('.', end - 1)) {
            if (components.containsKey(name.substring(0, end))) return name.substring(0, end);
        }
        if (value instanceof Property.Members members) {
            return members.edited() ? name : "";
        }
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }

    /** Each with a dot before it. */
    private Set<String> entityFieldsOf(String component) {
        return Stream.ofNullable(components.get(component))
                .flatMap(type -> type.fields().stream())
                .filter(field -> field.kind() == FieldKind.ENTITY)
                .map(field -> "." + field.name())
                .collect(Collectors.toSet());
    }

    private Optional<Node> node(Property value, String field, Set<String> entityFields) {
        if (value instanceof Property.Members members) {
            return Optional.of(mapping(members, field, entityFields));
        }
        if (value instanceof Property.Items list) {
            Stream<Node> items = list.items().stream().flatMap(item -> node(item, field, entityFields).stream());
            return Optional.of(new Node.Sequence(list.place(), items.toList()));
        }
        if (value instanceof Property.Reference reference) {
            return reference(reference.id(), reference.place());
        }
        Property.Text text = (Property.Text) value;
        if (text.mayBeId() && entityFields.contains(field)) {
            return reference(text.text(), text.place());
        }
        return text.text().isEmpty()
                ? Optional.empty()
                : Optional.of(new Node.Scalar(text.place(), text.text(), true, Path.of("")));
    }

    private Node mapping(Property.Members members, String field, Set<String> entityFields) {
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        members.byName()
                .forEach((name, member) -> node(member, field + "." + name, entityFields)
                        .ifPresent(value -> entries.put(name, new Node.Entry(name, value.place(), value))));
        return new Node.Mapping(members.place(), entries);
    }

    private Optional<Node> reference(String id, Place place) {
        return id.isEmpty() || id.equals("0") ? Optional.empty() : Optional.of(text(place, names.ofId(id, place)));
    }

    /** Puts a value at a path such as {@code .target.x}. */
    private static Node nest(String field, Node value) {
        String[] steps = field.split("\\.", Element.MAX_DEPTH);
        Node nested = value;
        for (int i = steps.length - 1; i > 0; i--) {
            nested = Node.Mapping.empty(value.place()).with(steps[i], nested);
        }
        return nested;
    }
}
