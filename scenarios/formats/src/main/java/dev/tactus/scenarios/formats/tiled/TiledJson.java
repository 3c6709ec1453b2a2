package dev.tactus.scenarios.formats.tiled;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads Tiled's JSON into the shape of its XML, also the JSON from before version 1.2, which has mappings for lists. */
final class TiledJson {
    /** What the items of a list are called in XML. A layer is called by its type. */
    private static final Map<String, String> ITEMS =
            Map.of("layers", "layer", "tilesets", "tileset", "tiles", "tile", "objects", "object", "chunks", "chunk");

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(2 * Element.MAX_DEPTH)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final JsonParser in;
    private final Place file;

    private TiledJson(JsonParser in, Place file) {
        this.in = in;
        this.file = file;
    }

    static Element read(TextFile text) {
        try (JsonParser in = FACTORY.createParser(text.text())) {
            return new TiledJson(in, text.place()).document();
        } catch (JsonProcessingException broken) {
            throw new BadInputException(
                    broken.getLocation() == null
                            ? text.place()
                            : text.place().at(broken.getLocation().getLineNr(), 0),
                    "this is no sound JSON ("
                            + broken.getOriginalMessage().lines().findFirst().orElse("")
                            + "); save it from Tiled again");
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Exported custom types are a bare list. */
    private Element document() throws IOException {
        if (in.nextToken() == JsonToken.START_OBJECT) {
            return object("map");
        }
        if (!in.isExpectedStartArrayToken()) {
            throw new BadInputException(file, "this is no Tiled file; save it as XML or JSON");
        }
        Element types = element("types");
        list("propertyTypes", types);
        return types;
    }

    private Element object(String name) throws IOException {
        Element element = element(name);
        fields(key -> field(key, element));
        if (name.equals("layer")) {
            return layer(element);
        }
        Stream.of("ellipse", "capsule", "point")
                .filter(shape -> element.get(shape).equals("true"))
                .forEach(shape -> element.children.add(new Element(shape, element.place)));
        return element;
    }

    private void field(String key, Element owner) throws IOException {
        if (key.equals("properties") || key.equals("members")) {
            owner.children.add(properties());
        } else if (in.isExpectedStartArrayToken()) {
            list(key, owner);
        } else if (!in.isExpectedStartObjectToken()) {
            scalar(key, owner);
        } else if (key.equals("tiles") || key.equals("tileproperties")) {
            fields(id -> tile(id, key.equals("tiles"), owner));
        } else if (key.endsWith("propertytypes")) {
            in.skipChildren();
        } else {
            owner.children.add(object(key));
        }
    }

    private void scalar(String key, Element owner) throws IOException {
        if (key.equals("data")) {
            owner.text.append(in.getText());
        } else if (!in.hasToken(JsonToken.VALUE_NULL)) {
            owner.values.put(key, in.getText());
        }
    }

    private void list(String key, Element owner) throws IOException {
        boolean isLine = key.equals("polygon") || key.equals("polyline");
        Element into = isLine ? element(key) : owner;
        while (in.nextToken() != JsonToken.END_ARRAY) {
            if (in.isExpectedStartObjectToken()) {
                into.children.add(object(ITEMS.getOrDefault(key, key)));
            } else if (key.equals("data") && in.currentToken().isScalarValue()) {
                into.text.append(in.getText()).append(',');
            } else if (in.hasToken(JsonToken.VALUE_STRING)) {
                Element word = element(key);
                word.text.append(in.getText());
                into.children.add(word);
            } else {
                in.skipChildren();
            }
        }
        if (isLine) {
            Stream<String> points = into.children.stream().map(point -> point.get("x") + "," + point.get("y"));
            into.values.put("points", points.collect(Collectors.joining(" ")));
            owner.children.add(into);
        }
    }

    /** An entry of a mapping by tile id, which holds the whole tile or only its properties. */
    private void tile(String id, boolean whole, Element tileset) throws IOException {
        Element tile = element("keyedtile");
        if (whole) {
            fields(key -> field(key, tile));
        } else {
            tile.children.add(properties());
        }
        tile.values.put("id", id);
        tileset.children.add(tile);
    }

    /** A list of properties with their types, or a mapping of names to bare values. */
    private Element properties() throws IOException {
        Element properties = element("properties");
        if (in.isExpectedStartArrayToken()) {
            typedValues("property", properties);
        } else {
            fields(name -> {
                Element property = element("property");
                property.values.put("name", name);
                value(property);
                properties.children.add(property);
            });
        }
        return properties;
    }

    private void typedValues(String name, Element into) throws IOException {
        while (in.nextToken() != JsonToken.END_ARRAY) {
            Element property = element(name);
            fields(key -> {
                if (key.equals("value")) {
                    value(property);
                } else if (in.currentToken().isScalarValue()) {
                    // A project spells "propertyType" with a capital, and a map without.
                    scalar(key.toLowerCase(Locale.ROOT), property);
                } else {
                    in.skipChildren();
                }
            });
            into.children.add(property);
        }
    }

    private void value(Element property) throws IOException {
        if (in.isExpectedStartObjectToken()) {
            property.values.put("type", "class");
            property.children.add(properties());
        } else if (in.isExpectedStartArrayToken()) {
            property.values.put("type", "list");
            typedValues("item", property);
        } else {
            if (in.hasToken(JsonToken.VALUE_NUMBER_INT)) {
                property.values.putIfAbsent("type", Property.UNTYPED_NUMBER);
            }
            scalar("value", property);
        }
    }

    /** Has each field of the present object read, with the parser at its value. Anything but an object has none. */
    private void fields(FieldReader reader) throws IOException {
        if (!in.isExpectedStartObjectToken()) {
            in.skipChildren();
            return;
        }
        while (in.nextToken() == JsonToken.FIELD_NAME) {
            String key = in.currentName();
            in.nextToken();
            reader.read(key);
        }
    }

    private Element element(String name) {
        return new Element(name, file.at(in.currentTokenLocation().getLineNr(), 0));
    }

    private static Element layer(Element written) {
        Element data = written.as("data");
        Element layer =
                new Element(written.get("type").equals("tilelayer") ? "layer" : written.get("type"), data.place);
        layer.values.putAll(written.values);
        layer.values.remove("type");
        layer.children.addAll(written.children);
        layer.children.add(data);
        return layer;
    }

    private interface FieldReader {
        void read(String key) throws IOException;
    }
}
