package dev.tactus.scenarios.internal.tiled;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.internal.text.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Reads Tiled's JSON into the shape of its XML. */
final class TiledJson {
    /** What the items of a list are called in XML. A layer is called by its type. */
    private static final Map<String, String> ITEMS = Map.of(
            "layers",
            "layer",
            "tilesets",
            "tileset",
            "tiles",
            "tile",
            "objects",
            "object",
            "chunks",
            "chunk",
            "properties",
            "property");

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
            if (in.nextToken() != JsonToken.START_OBJECT) {
                throw new BadInputException(text.place(), "this is no Tiled file; save it as XML or JSON");
            }
            return new TiledJson(in, text.place()).object("map");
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

    private Element object(String name) throws IOException {
        Element element = new Element(name, file.at(in.currentTokenLocation().getLineNr(), 0));
        while (in.nextToken() == JsonToken.FIELD_NAME) {
            String key = in.currentName();
            JsonToken value = in.nextToken();
            if (value == JsonToken.START_OBJECT) {
                element.children.add(object(key));
            } else if (value == JsonToken.START_ARRAY) {
                list(key, element);
            } else if (key.equals("data")) {
                element.text.append(in.getText());
            } else {
                element.values.put(key, in.getText());
            }
        }
        return asXml(element);
    }

    private void list(String key, Element owner) throws IOException {
        Element into = key.equals("properties") || key.startsWith("poly") ? new Element(key, owner.place) : owner;
        if (!Objects.equals(into, owner)) {
            owner.children.add(into);
        }
        for (JsonToken item = in.nextToken(); item != JsonToken.END_ARRAY; item = in.nextToken()) {
            if (item == JsonToken.START_OBJECT) {
                into.children.add(object(ITEMS.getOrDefault(key, key)));
            } else if (key.equals("data") && item.isScalarValue()) {
                owner.text.append(in.getText()).append(',');
            } else {
                in.skipChildren();
            }
        }
        if (key.startsWith("poly")) {
            into.values.put(
                    "points",
                    into.children.stream()
                            .map(point -> point.get("x") + "," + point.get("y"))
                            .collect(Collectors.joining(" ")));
        }
    }

    private static Element asXml(Element element) {
        for (String shape : List.of("ellipse", "point")) {
            if (element.get(shape).equals("true")) {
                element.children.add(new Element(shape, element.place));
            }
        }
        if (element.name.equals("property")) {
            element.first("value").ifPresent(members -> element.children.add(propertiesOf(members)));
        }
        if (!element.name.equals("layer")) {
            return element;
        }
        Element layer =
                new Element(element.get("type").equals("tilelayer") ? "layer" : element.get("type"), element.place);
        Element data = new Element("data", element.place);
        layer.values.putAll(element.values);
        layer.children.addAll(element.children);
        layer.children.add(data);
        data.values.putAll(element.values);
        data.text.append(element.text);
        data.children.addAll(element.all("chunk").toList());
        return layer;
    }

    /** Of the members of a class. */
    private static Element propertiesOf(Element members) {
        Element properties = new Element("properties", members.place);
        members.values.forEach((name, value) -> {
            Element property = new Element("property", members.place);
            property.values.putAll(Map.of("name", name, "value", value));
            properties.children.add(property);
        });
        return properties;
    }
}
