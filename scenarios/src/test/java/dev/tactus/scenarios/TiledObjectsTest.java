package dev.tactus.scenarios;

import static dev.tactus.scenarios.TiledLevel.objects;
import static dev.tactus.scenarios.TiledLevel.properties;
import static dev.tactus.scenarios.TiledLevel.tileset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.level.Vertex;
import dev.tactus.components.level.Zone;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Avoidance;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.patrol.Patrol;
import dev.tactus.components.perception.Notices;
import dev.tactus.components.rig.Attachment;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Component;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How a Tiled map's objects become zones and spawns. */
class TiledObjectsTest {
    private static final String BEAT =
            "<object id='1' name='beat' type='patrol' x='16' y='16'><polyline points='0,0 96,0'/></object>";

    private TiledLevel level;
    private Scenario scenario;
    private World world;

    @BeforeEach
    void start(@TempDir Path folder) {
        level = new TiledLevel(folder);
    }

    private void load(Path map, String more) {
        scenario = level.load(map, more);
        world = scenario.newWorld();
    }

    private void load(String content) {
        load(level.tmx(8, 8, content), "");
    }

    private <T extends Record> T get(String spawn, Component<T> type) {
        return world.get(scenario.entity(spawn), type);
    }

    /** In the world's coordinates. */
    private Path2D outlineOf(String zone) {
        Path2D outline = new Path2D.Double();
        Position at = get(zone, Position.TYPE);
        List<Vertex> corners = world.get(scenario.entity(zone), Vertex.LIST);
        outline.moveTo(at.x() + corners.get(0).x(), at.z() + corners.get(0).z());
        corners.forEach(corner -> outline.lineTo(at.x() + corner.x(), at.z() + corner.z()));
        return outline;
    }

    @ParameterizedTest
    @CsvSource({
        "unspecified,0,4,2", "topleft,0,4,4", "top,0,3,4", "topright,0,2,4", "left,0,4,3", "center,0,3,3",
        "right,0,2,3", "bottomleft,0,4,2", "bottom,0,3,2", "bottomright,0,2,2", "topleft,90,2,4", "bottom,90,4,3"
    })
    void aTileObjectHangsFromItsTilesetsAlignment(String alignment, int rotation, int left, int top) {
        load(tileset("objectalignment='" + alignment + "'", "")
                + objects("<object name='z' type='zone' gid='2' x='64' y='64' width='32' height='32' rotation='"
                        + rotation + "'/>"));
        assertThat(outlineOf("z").getBounds2D()).isEqualTo(new Rectangle2D.Double(left, top, 2, 2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        ""                             | ""                     | 1.5 | 3 | 1 | 1
        ""                             | width='64' height='32' | 3   | 2 | 4 | 2
        fillmode='preserve-aspect-fit' | width='64' height='32' | 3   | 2 | 2 | 2
        """)
    void aTileObjectIsScaledWithItsOffset(String fill, String size, double left, int top, int width, int depth) {
        load(tileset(fill, "<tileoffset x='8'/>")
                + objects("<object name='z' type='zone' gid='1' x='16' y='64' " + size + "/>"));
        assertThat(outlineOf("z").getBounds2D()).isEqualTo(new Rectangle2D.Double(left, top, width, depth));
    }

    @Test
    void aCapsuleHasRoundEnds() {
        load(
                level.tmj(
                        8,
                        8,
                        "'layers':[{'type':'objectgroup','objects':[{'name':'z','type':'zone','width':128,'height':96,'capsule':true}]}]"),
                "");
        List<Vertex> corners = world.get(scenario.entity("z"), Vertex.LIST);
        // Its spine runs from x -1 to 1.
        assertThat(corners)
                .hasSizeGreaterThan(30)
                .allSatisfy(corner -> assertThat(Math.hypot(Math.max(0, Math.abs(corner.x()) - 1), corner.z()))
                        .isCloseTo(3, within(1e-5)));
        assertThat(outlineOf("z").getBounds2D()).isEqualTo(new Rectangle2D.Double(0, 0, 8, 6));
    }

    @Test
    void aLargeEllipseKeepsCloseToItsCurve() {
        load(objects("<object name='z' type='zone' width='6400' height='6000'><ellipse/></object>"));
        Path2D outline = outlineOf("z");
        assertThat(IntStream.range(0, 360).mapToDouble(Math::toRadians))
                .allMatch(angle -> outline.contains(200 + 199.9 * Math.cos(angle), 187.5 + 187.4 * Math.sin(angle)));
    }

    @Test
    void aLineIsAZoneOnlyIfItIsClosed() {
        String zone = objects("<object name='z' type='zone'><polyline points='0,0 32,0 32,32 0,0'/></object>");
        load(zone);
        assertThat(world.get(scenario.entity("z"), Vertex.LIST)).hasSize(3);
        level.tmx(8, 8, zone.replace(" 0,0'", "'"));
        Outcome.of("check", level.yaml("a.tmx", "")).assertBadInput("a.tmx:2", "\"z\" has no area");
    }

    @Test
    void aTileObjectInheritsItsTilesClassAndProperties() {
        load(tileset(
                        "",
                        "<tile id='0' type='spawn'>" + properties("prefab=guard", "count=3")
                                + "</tile><tile id='1' class='zone'>" + properties("rule=wall") + "</tile>")
                + objects("<object id='1' gid='1' y='16'/><object id='2' gid='2' x='64' y='48'/>"
                        + "<object id='3' gid='1' y='64'>" + properties("Count=2") + "</object>"));
        assertThat(world.entityCount()).isEqualTo(3 + 1 + 2);
        assertThat(get("spawn-1[2]", Position.TYPE)).isEqualTo(new Position(0.5f, 0, 0.5f));
        assertThat(get("zone-2", Zone.TYPE).rule()).isEqualTo(Zone.Rule.WALL);
    }

    @Test
    void aTemplateHasItsOwnTilesetAndItsInstanceComesFirst() {
        level.write(
                "sets/s.tsx",
                "<tileset objectalignment='topleft'><tile id='0' type='zone'>"
                        + properties("rule=costly", "cost=2", "trigger=true") + "</tile></tileset>");
        level.write(
                "parts/t.tx",
                "<template><tileset firstgid='1' source='../sets/s.tsx'/><object gid='1' width='32' height='32'>"
                        + properties("cost=3") + "</object></template>");
        level.write(
                "parts/u.tx", "<template><object class='spawn' width='32' height='32'><ellipse/></object></template>");
        load(
                tileset("", "<tile id='0' type='spawn'/>")
                        + objects(
                                "<object name='a' template='parts/t.tx' x='16' y='16'/><object name='b' template='parts/t.tx'>"
                                        + properties("cost=4")
                                        + "</object><object name='c' type='zone' template='parts/u.tx' width='0' height='0'/>"));
        assertThat(outlineOf("a").getBounds2D()).isEqualTo(new Rectangle2D.Double(1, 1, 2, 2));
        assertThat(List.of(get("a", Zone.TYPE).cost(), get("b", Zone.TYPE).cost()))
                .containsExactly(3f, 4f);
        assertThat(get("b", Zone.TYPE).trigger()).isTrue();
        assertThat(get("c", Zone.TYPE).radius()).isEqualTo(1);
    }

    @Test
    void objectZeroAndAnEmptyTextAreNotGiven() {
        load(objects("<object name='guard' type='spawn' x='16' y='16'>" + properties("patrol.path:object=0", "prefab=")
                + "</object>" + "<object name='z' type='zone' x='64' width='16' height='16'>"
                + properties("for=", "blocked=true") + "</object>"));
        assertThat(world.has(scenario.entity("guard"), Patrol.TYPE)).isFalse();
        assertThat(get("z", Zone.TYPE).rule()).isEqualTo(Zone.Rule.WALL);
    }

    @Test
    void classesAndListsSetComponentsInJsonAsInXml() {
        Path xml = level.tmx(8, 8, objects(BEAT + """
                <object name='guard' type='spawn' x='16' y='16'><properties>
                <property name='patrol' type='class'><properties><property name='path' type='object' value='1'/></properties></property>
                <property name='avoidance' type='class'/><property name='loot' type='class'/>
                <property name='team.name' value='red'/>
                <property name='notices' type='list'><item value='red'/></property>
                <property name='attachment' type='class'><properties><property name='offset' type='class'><properties>
                <property name='y' type='float' value='2'/></properties></property></properties></property>
                <property name='attachment.offset.x' value='1'/></properties><point/></object>"""));
        Path json = level.tmj(8, 8, """
                'layers':[{'type':'objectgroup','objects':[
                {'id':1,'name':'beat','type':'patrol','polyline':[{'x':16,'y':16},{'x':99,'y':16}]},
                {'name':'guard','type':'spawn','x':16,'y':16,'point':true,'properties':[
                {'name':'patrol','type':'class','propertytype':'Patrol','value':{'path':1}},
                {'name':'avoidance','type':'class','value':{}},{'name':'loot','type':'class','value':{}},
                {'name':'team.name','type':'string','value':'red'},
                {'name':'notices','type':'list','value':[{'type':'string','value':'red'}]},
                {'name':'attachment','type':'class','value':{'offset':{'x':1,'y':2}}}]}]}]""");
        for (Path map : List.of(xml, json)) {
            load(map, "");
            assertThat(get("guard", Patrol.TYPE).path()).isEqualTo(scenario.entity("beat"));
            assertThat(world.has(scenario.entity("guard"), Avoidance.TYPE)).isTrue();
            assertThat(world.get(scenario.entity("guard"), Notices.LIST)).hasSize(1);
            assertThat(get("guard", Attachment.TYPE).offset()).isEqualTo(new Vector3f(1, 2, 0));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"<unclosed>", "<objectgroup><object name='gate' type='zone'/></objectgroup>"})
    void aMistakeInTheMapCausesNoOthers(String content) {
        level.tmx(8, 8, content);
        Outcome check = Outcome.of("check", level.yaml("a.tmx", "inputs: [{tick: 1, switchZone: {zone: gate}}]"));
        check.assertBadInput("a.tmx:2");
        assertThat(check.err()).doesNotContain("unknown spawn");
    }

    @Test
    void aNameWithAnIdNeverTakesThePlaceOfAnother() {
        String spawn =
                "<object id='%d' name='%s' type='spawn' x='16' y='16'>" + properties("prefab=guard") + "</object>";
        load(objects(spawn.formatted(1, "a") + spawn.formatted(2, "a") + spawn.formatted(3, "a-2")));
        assertThat(world.entityCount()).isEqualTo(3);
    }

    @Test
    void theScenarioChangesAnObjectAndKeepsTheRestOfIt() {
        Path map = level.tmx(
                8,
                8,
                objects(BEAT + "<object name='guard' type='spawn' width='64' height='64'>"
                        + properties("patrol.path:object=1")
                        + "<ellipse/></object><object name='z' type='zone' width='32' height='32'/>"));
        load(map, "spawns: {guard: {prefab: elite, at: {x: 7, z: 6}}}\nzones: {z: {radius: 3}}");
        assertThat(List.of(get("guard", Walker.TYPE), get("guard", Position.TYPE), get("z", Position.TYPE)))
                .containsExactly(new Walker(9), new Position(7, 0, 6), new Position(1, 0, 1));
        assertThat(get("guard", Patrol.TYPE).path()).isEqualTo(scenario.entity("beat"));
        assertThat(get("z", Zone.TYPE).radius()).isEqualTo(3);
    }

    @ParameterizedTest
    @MethodSource("spawnShapes")
    void allSpawnInsideTheShape(String attributes, String shape, BiPredicate<Double, Double> inside) {
        load(objects("<object name='guard' type='spawn' " + attributes + ">" + properties("count=40") + shape
                + "</object>"));
        assertThat(IntStream.range(0, 40)
                        .mapToObj(i -> get("guard[" + i + "]", Position.TYPE))
                        .distinct())
                .hasSizeGreaterThan(3)
                .allMatch(at -> inside.test((double) at.x(), (double) at.z()));
    }

    static Stream<Arguments> spawnShapes() {
        return Stream.of(
                shape("", "<polygon points='0,0 128,0 128,16 16,16 16,128 0,128'/>", (x, z) -> x < 1 || z < 1),
                shape(
                        "x='16' y='8' width='140' height='8' rotation='45'",
                        "",
                        (x, z) -> z - x >= -0.5 && z - x <= 0.21),
                shape("width='128' height='128'", "<ellipse/>", (x, z) -> Math.hypot(x - 4, z - 4) < 4));
    }

    private static Arguments shape(String attributes, String shape, BiPredicate<Double, Double> inside) {
        return Arguments.of(attributes, shape, inside);
    }

    @Test
    void aSpawnWithPropertiesOfItsOwnStillCountsAsItsPrefab(@TempDir Path yard) {
        TiledLevel files = new TiledLevel(yard);
        String guard = "<object id='%d' name='%s' class='spawn' x='8' y='8'>%s<point/></object>";
        files.tmx(
                2,
                1,
                TiledLevel.objects(
                        guard.formatted(1, "fast", TiledLevel.properties("prefab=guard", "velocity.x:float=2"))
                                + guard.formatted(2, "plain", TiledLevel.properties("prefab=guard"))));
        Path file = files.write("s.yaml", """
                version: 1
                map: a.tmx
                plugins: [motion, rules]
                prefabs: {guard: {velocity: {}}}
                variables: {ruled: 0, counted: 0}
                rules:
                  each: {each: velocity and prefab == "guard", steps: ruled += 1}
                  all: {steps: 'counted = count(velocity and "guard" == prefab) + 10 * count(velocity and prefab != "guard")'}
                metrics: {guards: count(prefab == "guard"), others: count(prefab != "guard"), fast: count(prefab == "map-fast")}
                """);
        World world = Scenario.fromFile(file).load().newWorld();
        world.step();
        assertThat(world.metrics())
                .isEqualTo(Map.of("guards", 2.0, "others", 0.0, "fast", 1.0, "ruled", 2.0, "counted", 2.0));
    }
}
