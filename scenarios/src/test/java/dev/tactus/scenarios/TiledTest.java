package dev.tactus.scenarios;

import static dev.tactus.scenarios.TiledLevel.picture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Corner;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.patrol.Patrol;
import dev.tactus.components.patrol.Waypoint;
import dev.tactus.ecs.World;
import dev.tactus.systems.navigation.Pathfinder;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiledTest {
    /** Three by two tiles. Tile 2 blocks and tile 3 costs, and one tile is flipped. */
    private static final int[] TILES = {0, 1, 0x80000002, 3, 0, 0};

    private static final String TILESET =
            "<tileset><image source='absent.png'/><tile id='1'><properties><property name='blocked' type='bool' value='true'/></properties></tile><tile id='2'><properties><property name='cost' value='4'/></properties></tile></tileset>";

    @TempDir
    Path folder;

    private Path xml(String attributes, String content) throws IOException {
        Files.writeString(folder.resolve("set.tsx"), TILESET);
        return Files.writeString(
                folder.resolve("a.tmx"),
                "<?xml version='1.0'?>\n<map orientation='orthogonal' tilewidth='10' tileheight='10' " + attributes
                        + ">\n<tileset firstgid='1' source='set.tsx'/>\n" + content + "</map>");
    }

    private Path layer(String data) throws IOException {
        return xml("width='3' height='2'", "<group name='all'><layer name='rock'>" + data + "</layer></group>");
    }

    private static String packed(String compression, int[] tiles) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(bytes);
            case "gzip" -> new GZIPOutputStream(bytes);
            case "zstd" -> new ZstdOutputStream(bytes);
            default -> bytes;
        }) {
            ByteBuffer plain = ByteBuffer.allocate(4 * tiles.length).order(ByteOrder.LITTLE_ENDIAN);
            plain.asIntBuffer().put(tiles);
            out.write(plain.array());
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd", "csv", "tiles"})
    void everyEncodingGivesTheSameGrid(String kind) throws IOException {
        String csv = IntStream.of(TILES).mapToObj(Integer::toUnsignedString).collect(Collectors.joining(","));
        boolean plain = kind.equals("csv") || kind.equals("tiles");
        Path xml = layer(
                kind.equals("csv")
                        ? "<data encoding='csv'>" + csv + "</data>"
                        : plain
                                ? "<data>" + csv.replaceAll("(\\d+),?", "<tile gid='$1'/>") + "</data>"
                                : "<data encoding='base64' compression='" + kind + "'>\n " + packed(kind, TILES)
                                        + "\n</data>");
        Path json = Files.writeString(
                folder.resolve("a.tmj"),
                ("{'orientation':'orthogonal','width':3,'height':2,'tilewidth':10,'tileheight':10,'tilesets':[{'firstgid':1,'source':'set.tsx'}],'layers':[{'type':'group','name':'all','layers':[{'type':'tilelayer','name':'rock',"
                                + (plain
                                        ? "'data':[" + csv + "]"
                                        : "'encoding':'base64','compression':'" + kind + "','data':'"
                                                + packed(kind, TILES) + "'")
                                + "}]}]}")
                        .replace('\'', '"'));
        for (Path file : List.of(xml, json)) {
            assertThat(picture(MapFiles.read(file))).isEqualTo("11#/411");
            assertThat(picture(MapFiles.read(file, "rock"))).isEqualTo("1##/#11");
        }
    }

    @Test
    void anInfiniteMapSpansItsChunksAndItsObjectsMoveWithThem() throws IOException {
        Path file = xml(
                "width='99' height='99' infinite='1'",
                "<layer name='rock'><data encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>1,0</chunk><chunk x='0' y='1' width='2' height='1'>0,1</chunk></data></layer>"
                        + "<objectgroup offsetx='5'><object id='7' class='Zone' x='-10' y='0' width='20' height='10'/><object id='8' type='tree'/></objectgroup>");
        assertThat(picture(MapFiles.read(file, "rock"))).isEqualTo("#111/1111/111#");
        assertThat(Outcome.of("map", file, "--json").result())
                .contains("\"zones\":[{\"name\":\"zone-7\",\"rule\":\"none\",\"x\":2.5,\"z\":1.5}]");
    }

    @Test
    void objectsAndTemplatesBecomeEntities() throws IOException {
        Files.writeString(
                folder.resolve("guard.tx"),
                "<template><object name='guard' type='spawn'><properties><property name='walker.speed' value='2'/></properties><point/></object></template>");
        xml("width='20' height='20'", """
<objectgroup>
<object id='1' name='round' type='patrol' x='10' y='10'><properties><property name='wait' value='3'/></properties><polyline points='0,0 50,0'/></object>
<object id='2' template='guard.tx' x='30' y='40'><properties><property name='patrol.path' type='object' value='1'/></properties></object>
<object id='3' name='bench' type='smartObject' gid='1' x='100' y='100' width='10' height='10'/>
<object id='4' name='pond' type='zone' x='150' y='100' width='40' height='20' rotation='90'><properties><property name='rule' value='wall'/></properties></object>
</objectgroup>""");
        Path file = Files.writeString(
                folder.resolve("a.yaml"),
                "version: 1\nmap: {file: a.tmx, cellSize: 2}\nplugins: [patrols, smartObjects]\nprefabs: {guard: {walker: {}}}");
        Scenario scenario = Scenario.fromFile(file).load();
        World world = scenario.newWorld();
        long guard = scenario.entity("guard");
        assertThat(List.of(
                        world.get(guard, Position.TYPE), world.get(guard, Walker.TYPE), world.get(guard, Patrol.TYPE)))
                .containsExactly(
                        new Position(6, 0, 8), new Walker(2), new Patrol(scenario.entity("round"), Patrol.End.LOOP));
        assertThat(world.get(scenario.entity("round"), Waypoint.LIST))
                .containsExactly(new Waypoint(2, 2, 0, 3, 0), new Waypoint(12, 2, 0, 3, 0));
        assertThat(world.get(scenario.entity("bench"), Position.TYPE)).isEqualTo(new Position(21, 0, 19));
        assertThat(Pathfinder.of(world).rayHit(10, 25, 39, 25)).contains(new Corner(26, 25));
        Files.writeString(
                folder.resolve("a.tmx"),
                Files.readString(folder.resolve("a.tmx")).replace("'wall'", "'wal'"));
        Outcome.of("check", file).assertBadInput("a.tmx:8", "\"wal\"");
    }

    @Test
    void mistakesAreRefused() throws IOException {
        Outcome.of("map", layer("<data encoding='csv'>1,2,3,4,5,6</data>"), "--walls", "wall")
                .assertBadInput("no layer \"wall\"", "\"all\", \"rock\"");
        Outcome.of("map", layer("<data encoding='csv'>1,2</data>")).assertBadInput("a.tmx:4", "2 of the 6 tiles");
        Outcome.of(
                        "map",
                        layer("<data encoding='base64' compression='zlib'>" + packed("zlib", new int[5_000_000])
                                + "</data>"))
                .assertBadInput("more than the 6 tiles");
        Outcome.of("map", layer("<data encoding='base64' compression='zstd'>AAAAAAAAAAAAAAAA</data>"))
                .assertBadInput("damaged");
        Outcome.of("map", layer("<data")).assertBadInput("no sound XML");
        Outcome.of("map", xml("width='5000' height='2'", "")).assertBadInput("width");
        Outcome.of("map", Files.writeString(folder.resolve("b.tmx"), "<map orientation='hexagonal'/>"))
                .assertBadInput("\"hexagonal\"");
    }

    @ParameterizedTest
    @CsvSource({"a.tmx, '', the file is empty", "a.tmj, ' ', the file is empty", "a.TMX, version 1, no sound JSON"})
    void aFileIsNotTakenForAMovingAiMapAgainstItsName(String name, String text, String cause) throws IOException {
        Outcome.of("map", Files.writeString(folder.resolve(name), text)).assertBadInput(cause, "save it from Tiled");
    }

    @Test
    void aTilesetThatIsEmptyOrNoneIsRefused() throws IOException {
        Path map = layer("<data encoding='csv'>1,2,3,4,5,6</data>");
        Files.writeString(folder.resolve("set.tsx"), "");
        Outcome.of("map", map).assertBadInput("set.tsx: the file is empty");
        Files.writeString(folder.resolve("set.tsx"), "<template/>");
        Outcome.of("map", map).assertBadInput("set.tsx:1", "as a tileset, and it is none");
    }

    @Test
    void noEntityIsLoaded() throws IOException {
        Path tiles = Files.writeString(folder.resolve("tiles.txt"), "1,1,1,1,1,1");
        String map = Files.readString(layer("<data encoding='csv'>&tiles;</data>"))
                .replace("\n<map", "<!DOCTYPE map [<!ENTITY tiles SYSTEM '" + tiles.toUri() + "'>]><map");
        Outcome.of("map", Files.writeString(folder.resolve("a.tmx"), map)).assertBadInput("no sound XML");
    }

    @Test
    void realLevelsReadAlikeInEachOfTheirForms() throws IOException {
        BiFunction<String, String, String> read =
                (file, layer) -> picture(MapFiles.read(Samples.outside("tiled/" + file), layer));
        assertThat(Stream.of("csv", "base64_gzip", "base64_zlib", "base64_zstandard")
                        .map(form -> read.apply("rs-tiled/tiled_" + form + ".tmx", "Tile Layer 1"))
                        .distinct())
                .singleElement()
                .asString()
                .contains("#", "1");
        for (String level : List.of("all_layer_types", "b64_zlib", "infinite_map")) {
            assertThat(read.apply("pytiled/layer_tests/" + level + "/map.tmx", "Tile Layer 1"))
                    .contains("#")
                    .isEqualTo(read.apply("pytiled/layer_tests/" + level + "/map.json", "Tile Layer 1"));
        }
        try (Stream<Path> files = Files.walk(Samples.outside("tiled"))) {
            assertThat(files.filter(file -> file.toString().matches(".*(\\.tm[xj]|(map|test)\\.json)")))
                    .hasSize(17)
                    .allSatisfy(file -> Outcome.of("map", file).result());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"patrol", "wander"})
    void penguinsKeepToTheirIceAndClearOfEachOther(String mode) {
        Scenario scenario = Scenario.fromLibrary("patrol").set("mode", mode).load();
        World world = scenario.newWorld();
        assertThat(scenario.run(world).status()).isEqualTo(Ending.Status.OK);
        assertThat(world.metrics()).containsEntry("pointsSkipped", 0.0);
        assertThat(world.metric("overlapRate")).isLessThan(0.01);
        assertThat(world.metric("arrivals")).isGreaterThan(400);
    }
}
