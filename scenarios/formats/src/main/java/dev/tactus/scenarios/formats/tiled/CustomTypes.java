package dev.tactus.scenarios.formats.tiled;

import dev.tactus.scenarios.formats.text.TextFile;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The classes and enums of a Tiled project. A map stores only what differs from their defaults. */
final class CustomTypes {
    /** For a whole map, since classes in classes multiply. */
    private static final int MAX_VALUES = 1 << 22;

    /** By usage and name, since classes for different things may share a name. */
    private final Map<List<String>, Map<String, Element>> classes = new HashMap<>();

    private final Map<String, EnumType> enums = new HashMap<>();
    private int valueCount;

    private record EnumType(List<String> names, boolean flags) {
        /** A number that stands for no name is left as it is. */
        String spell(String number) {
            long value = number.matches("\\d{1,10}") ? Long.parseLong(number) : -1;
            if (value < 0 || (flags ? Long.SIZE - Long.numberOfLeadingZeros(value) : value + 1) > names.size()) {
                return number;
            }
            return flags
                    ? BitSet.valueOf(new long[] {value}).stream()
                            .mapToObj(names::get)
                            .collect(Collectors.joining(","))
                    : names.get((int) value);
        }
    }

    /** Reads a project, or a file of exported types. {@code neighbours} gives files by their paths from its folder. */
    static CustomTypes read(TextFile file, Function<String, TextFile> neighbours) {
        Element project = Element.read(file);
        if (project.values.containsKey("tilewidth")) {
            throw project.mistake("this is a map or tileset; name the .tiled-project file as the project");
        }
        CustomTypes types = new CustomTypes();
        types.addAll(project);
        // Before Tiled 1.9, the classes of objects and tiles had a file of their own.
        if (!project.get("objectTypesFile").isEmpty()) {
            types.addAll(Element.read(neighbours.apply(project.get("objectTypesFile"))));
        }
        return types;
    }

    /** Only those that are written in the element. */
    Properties ownOf(Element element) {
        return new Properties(this, List.of(element.properties()));
    }

    /** {@code usage} is what has the class: a {@code layer}, {@code tile} or {@code object}. */
    Properties defaultsOf(String usage, String className) {
        return new Properties(this, List.of(membersOf(usage, className)));
    }

    /** An element's own, over those of its class. */
    Properties of(String usage, Element element) {
        return ownOf(element).over(defaultsOf(usage, element.className()));
    }

    Property valueOf(Element property) {
        return valueOf(property, property, 0);
    }

    /** JSON gives a class's members no types, so those are taken from the member's {@code declaration}. */
    private Property valueOf(Element property, Element declaration, int depth) {
        if (depth > Element.MAX_DEPTH || ++valueCount > MAX_VALUES) {
            throw property.mistake("properties nest more than " + Element.MAX_DEPTH + " deep or have more than "
                    + MAX_VALUES + " values, which are the limits; does a class hold itself?");
        }
        boolean typed = !List.of("", Property.UNTYPED_NUMBER).contains(property.get("type"));
        String type = (typed ? property : declaration).get("type");
        String customType = property.values.getOrDefault("propertytype", declaration.get("propertytype"));
        return switch (type) {
            case "class" -> members(property, customType, depth + 1);
            case "list" ->
                new Property.Items(
                        property.all("item")
                                .map(item -> valueOf(item, item, depth + 1))
                                .toList(),
                        property.place);
            case "object" -> new Property.Reference(property.value().strip(), property.place);
            default ->
                new Property.Text(
                        type.equals("int") && enums.containsKey(customType)
                                ? enums.get(customType).spell(property.value())
                                : property.value(),
                        type.equals(Property.UNTYPED_NUMBER),
                        property.place);
        };
    }

    private Property members(Element property, String className, int depth) {
        Map<String, Element> declared = membersOf("property", className);
        Map<String, Element> edited = property.properties();
        Map<String, Property> members = new TreeMap<>();
        edited.forEach((name, own) -> members.put(name, valueOf(own, declared.getOrDefault(name, own), depth)));
        declared.forEach((name, member) -> {
            if (!edited.containsKey(name)) members.put(name, valueOf(member, member, depth));
        });
        return new Property.Members(members, !edited.isEmpty(), property.place);
    }

    private Map<String, Element> membersOf(String usage, String className) {
        return classes.getOrDefault(List.of(usage, className), Map.of());
    }

    private void addAll(Element file) {
        Stream.concat(file.all("propertyTypes"), file.all("objecttype")).forEach(this::add);
    }

    private void add(Element type) {
        if (type.get("type").equals("enum") || type.first("values").isPresent()) {
            enums.putIfAbsent(
                    type.get("name"),
                    new EnumType(
                            words(type, "values"), type.get("valuesAsFlags").equals("true")));
            return;
        }
        // Before there was "useAs", classes were for properties, and object types for objects and tiles.
        List<String> usages = type.first("useAs").isPresent()
                ? words(type, "useAs")
                : type.get("type").equals("class") ? List.of("property") : List.of("object", "tile");
        Map<String, Element> members = type.properties();
        usages.forEach(usage -> classes.putIfAbsent(List.of(usage, type.get("name")), members));
    }

    private static List<String> words(Element type, String key) {
        return type.all(key).map(Element::value).toList();
    }
}
