package dev.tactus.scenarios;

import dev.tactus.components.map.GridMap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a Tiled map of 16-pixel tiles, and the files round it, into a folder. */
record TiledLevel(Path folder) {
    /** Row after row, with # for a wall and otherwise the cost. */
    static String picture(GridMap map) {
        return IntStream.range(0, map.height())
                .mapToObj(row -> IntStream.range(0, map.width())
                        .mapToObj(column -> map.isBlocked(column, row) ? "#" : "" + (int) map.costOf(column, row))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("/"));
    }

    /** Each is {@code name=value} or {@code name:type=value}. */
    static String properties(String... each) {
        return Stream.of(each)
                .map(text -> text.contains(":") ? text : text.replaceFirst("=", ":string="))
                .map(text -> text.replaceFirst("(.*):(\\w+)=(.*)", "<property name='$1' type='$2' value='$3'/>"))
                .collect(Collectors.joining("", "<properties>", "</properties>"));
    }

    static String layer(String attributes, String tiles, String... properties) {
        return "<layer " + attributes + ">" + properties(properties) + "<data encoding='csv'>" + tiles
                + "</data></layer>";
    }

    static String tileset(String attributes, String tiles) {
        return "<tileset firstgid='1' " + attributes + ">" + tiles + "</tileset>";
    }

    static String objects(String objects) {
        return "<objectgroup name='things'>" + objects + "</objectgroup>";
    }

    Path write(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Its single quotes become double ones. */
    Path json(String name, String text) {
        return write(name, text.replace('\'', '"'));
    }

    Path tmx(int width, int height, String content) {
        return write(
                "a.tmx",
                "<map orientation='orthogonal' tilewidth='16' tileheight='16' width='" + width + "' height='" + height
                        + "'>\n" + content + "</map>");
    }

    Path tmj(int width, int height, String content) {
        return json(
                "a.tmj",
                "{'orientation':'orthogonal','tilewidth':16,'tileheight':16,'width':" + width + ",'height':" + height
                        + "," + content + "}");
    }

    String grid(int width, int height, String content) {
        return picture(MapFiles.read(tmx(width, height, content)));
    }

    /** A scenario with a prefab {@code guard}. */
    Path yaml(String map, String more) {
        return write(
                "a.yaml",
                "version: 1\nticks: 5\nmap: " + map + "\nplugins: [patrols, smartObjects, avoidance, perception, ik]\n"
                        + "prefabs: {guard: {walker: {}}, elite: {walker: {speed: 9}, body: {radius: 0.4}}}\n" + more);
    }

    Scenario load(Path map, String more) {
        return Scenario.fromFile(yaml(folder.relativize(map).toString(), more)).load();
    }
}
