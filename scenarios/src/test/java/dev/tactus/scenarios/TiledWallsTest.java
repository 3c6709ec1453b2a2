package dev.tactus.scenarios;

import static dev.tactus.scenarios.TiledLevel.layer;
import static dev.tactus.scenarios.TiledLevel.objects;
import static dev.tactus.scenarios.TiledLevel.picture;
import static dev.tactus.scenarios.TiledLevel.properties;
import static dev.tactus.scenarios.TiledLevel.tileset;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.map.GridMap;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which cells of a Tiled map block and cost. */
class TiledWallsTest {
    private static final String BOX = "<objectgroup><object width='16' height='16'/></objectgroup>";

    private TiledLevel level;

    @BeforeEach
    void start(@TempDir Path folder) {
        level = new TiledLevel(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Walls", "COLLISION", "obstacles", "Collisions"})
    void aLayerOrGroupWithAUsualNameBlocks(String name) {
        String ground = layer("name='ground'", "1,1,1");
        assertThat(level.grid(3, 1, ground + layer("name='" + name + "'", "0,1,0")))
                .isEqualTo("1#1");
        String things = objects("<object x='32' width='16' height='16'/><object x='24' y='8'><point/></object>"
                + "<object x='16' width='16' height='16'><text>door</text></object>");
        assertThat(level.grid(3, 1, ground + "<group name='" + name + "'>" + layer("", "1,0,0") + things + "</group>"))
                .isEqualTo("#1#");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"rocks|1#1", "[rocks, old/ruins]|1##", "[]|111", "\"\"|111", "old|11#"})
    void theWallsSettingTakesThePlaceOfTheUsualNames(String walls, String expected) {
        level.tmx(
                3,
                1,
                layer("name='Walls'", "1,0,0") + layer("name='rocks'", "0,1,0")
                        + "<group name='old'><group name='ruins'>" + layer("name='a'", "0,0,1") + "</group></group>");
        Scenario scenario = Scenario.fromFile(level.yaml("{file: a.tmx, walls: " + walls + "}", ""))
                .load();
        assertThat(picture(scenario.newWorld().read(GridMap.RESOURCE))).isEqualTo(expected);
        assertThat(scenario.warnings()).isEmpty();
    }

    @Test
    void whereNothingBlocksTheCommandsSaySoAndListTheLayers() {
        Path map = level.tmx(3, 1, layer("name='ground'", "1,1,1") + layer("name='rocks'", "0,1,0"));
        Path queries = level.write("a.scen", "version 1\n0 m 3 1 0 0 2 0 2");
        assertThat(List.of(
                        Outcome.of("map", map),
                        Outcome.of("check", level.yaml("a.tmx", "")),
                        Outcome.of("path", map, "--queries", queries)))
                .allSatisfy(outcome -> {
                    assertThat(outcome.status()).isZero();
                    assertThat(outcome.err()).contains("a.tmx: nothing blocks", "\"ground\", \"rocks\"");
                });
        assertThat(Outcome.of("path", map, "--queries", queries, "--walls", "rocks"))
                .isEqualTo(new Outcome(0, "status,length\nunreachable,-1\n", ""));
    }

    @ParameterizedTest
    @CsvSource({"blocked:bool=true,#", "Blocked:int=1,#", "blocked=yes,#", "blocked:int=0,1", "blocked:bool=false,1"})
    void blockedWorksOnTilesLayersAndObjects(String blocked, String cell) {
        String tiles = tileset("", "<tile id='1'>" + properties(blocked) + "</tile>");
        String things =
                objects("<object gid='2' x='32' y='16'/><object x='48' width='16' height='16'>" + properties(blocked)
                        + "</object><object gid='2' x='64' y='16'>" + properties("blocked=false") + "</object>");
        assertThat(level.grid(5, 1, tiles + layer("", "2,0,0,0,0") + layer("", "0,1,0,0,0", blocked) + things))
                .isEqualTo(cell.repeat(4) + "1");
    }

    @Test
    void aBlockedThatIsNeitherTrueNorFalseIsRefused() {
        Outcome.of("map", level.tmx(1, 1, layer("", "1", "blocked=north"))).assertBadInput("a.tmx:2", "\"north\"");
    }

    @Test
    void collisionShapesBlockUnlessTheirTileOrLayerSaysNot() {
        String tiles = tileset(
                "",
                "<tile id='0'>" + BOX + "</tile><tile id='1'>" + BOX + properties("blocked=false")
                        + "</tile><tile id='2'><objectgroup><object x='8' y='8'><point/></object></objectgroup></tile>");
        String sprites = objects("<object gid='1' x='64' y='16'/><object gid='1' type='spawn' x='80' y='16'/>");
        assertThat(level.grid(
                        6, 1, tiles + layer("", "1,2,3,0,0,0") + layer("", "0,0,0,1,0,0", "blocked=false") + sprites))
                .isEqualTo("#111#1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<object x='-0.4' y='0.3' width='17' height='16.5'/>",
                "<object y='14' width='16' height='2'/>",
                "<object x='16'><polyline points='0,0 0,16 -16,16'/></object>"
            })
    void aSloppyOrThinCollisionShapeBlocksItsOwnCell(String shape) {
        String tiles = tileset("", "<tile id='0'><objectgroup>" + shape + "</objectgroup></tile>");
        assertThat(level.grid(3, 3, tiles + layer("", "0,0,0,0,1,0,0,0,0"))).isEqualTo("111/1#1/111");
    }

    /** The tile is three cells wide and two high, and its shape takes the two left cells of its top row. */
    @ParameterizedTest
    @CsvSource({
        "00000001, 111/##1/111",
        "80000001, 111/1##/111",
        "40000001, 111/111/##1",
        "C0000001, 111/111/1##",
        "20000001, #11/#11/111",
        "A0000001, 1#1/1#1/111",
        "60000001, 111/#11/#11",
        "F0000001, 111/1#1/1#1"
    })
    void collisionShapesFlipWithTheirTile(String gid, String expected) {
        String tiles = tileset(
                "tilewidth='48' tileheight='32'",
                "<tile id='0'><objectgroup><object width='32' height='16'/></objectgroup></tile>");
        long number = Long.parseLong(gid, 16);
        assertThat(level.grid(3, 3, tiles + layer("", "0,0,0,0,0,0," + number + ",0,0")))
                .isEqualTo(expected);
        assertThat(level.grid(3, 3, tiles + objects("<object gid='" + number + "' y='48'/>")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        tilewidth='32' tileheight='32'                       | ""                                                  | ##1/##1
        tilewidth='32' tileheight='32' tilerendersize='grid' | ""                                                  | 111/#11
        tilewidth='8' tileheight='8'                         | ""                                                  | 111/#11
        tilewidth='16' tileheight='16'                       | <tileoffset x='32' y='-16'/>                        | 11#/111
        tilewidth='16' tileheight='16'                       | <tileoffset x='3' y='-4'/>                          | 111/#11
        tilewidth='64' tileheight='64'                       | <tile id='0'><image width='48' height='16'/></tile> | 111/###
        tilewidth='64' tileheight='64'                       | <tile id='0' width='16' height='32'><image width='64' height='64'/></tile> | #11/#11
        """)
    void aWallTileBlocksWhereItIsDrawn(String attributes, String content, String expected) {
        assertThat(level.grid(3, 2, tileset(attributes, content) + layer("name='walls'", "0,0,0,1,0,0")))
                .isEqualTo(expected);
    }

    @Test
    void aGroupsOffsetMovesTilesAndObjectsAlike() {
        Path map = level.tmx(
                4,
                2,
                "<group offsetx='32'>" + layer("name='walls' offsety='15'", "1,0,0,1,0,0,0,0")
                        + objects("<object type='zone' width='16' height='16'/>") + "</group>");
        assertThat(picture(MapFiles.read(map))).isEqualTo("1111/11#1");
        assertThat(Outcome.of("map", map, "--json").result()).contains("\"x\":2.5,\"z\":0.5");
    }

    @Test
    void anInfiniteMapSpansItsChunksWhereTheyAreDrawn() {
        String chunk = "'type':'tilelayer','chunks':[{'x':0,'y':0,'width':2,'height':1,'data':[1,0]}]";
        Path map = level.tmj(
                9, 9, "'infinite':true,'layers':[{" + chunk + "},{'name':'walls','offsetx':-32," + chunk + "}]");
        assertThat(picture(MapFiles.read(map))).isEqualTo("#111");
    }

    @Test
    void aTileBelongsToTheLastTilesetThatStartsBeforeIt() {
        String shrunk = tileset("", "<tile id='1'>" + properties("blocked=true") + "</tile>");
        assertThat(level.grid(1, 1, shrunk + "<tileset firstgid='2'/>" + layer("", "2")))
                .isEqualTo("1");
    }

    @Test
    void layersAndTileObjectsHaveCosts() {
        String tiles = tileset("", "<tile id='1'>" + properties("cost=4") + "</tile>");
        String things = objects(
                "<object gid='2' x='32' y='16'/><object gid='1' x='48' y='16'>" + properties("cost=250") + "</object>");
        assertThat(level.grid(4, 1, tiles + layer("", "1,2,0,0", "cost=3") + things))
                .isEqualTo("3441");
    }

    @Test
    void oldJsonHasMappingsForLists() {
        Path map = level.tmj(4, 1, """
                'layers':[{'type':'tilelayer','data':[3758096386,3,1,0]},
                  {'type':'tilelayer','data':[0,0,0,1],'properties':{'blocked':true},'propertytypes':{'blocked':'bool'}}],
                'tilesets':[{'firstgid':1,'tileproperties':{'1':{'blocked':true},'2':{'cost':'2'}},
                  'tilepropertytypes':{'1':{'blocked':'bool'}},
                  'tiles':{'0':{'terrain':[0,0,0,0]},'2':{'objectgroup':{'objects':[{'width':4,'height':4}]}}}}]""");
        assertThat(picture(MapFiles.read(map))).isEqualTo("##1#");
        assertThat(MapFiles.read(map).costOf(1, 0)).isEqualTo(2);
    }

    @Test
    void aLineIsAWallWithoutGapsAndNoArea() {
        assertThat(level.grid(
                        4,
                        4,
                        "<objectgroup name='walls'><object><polyline points='0,0 48,0 48,64'/></object></objectgroup>"))
                .isEqualTo("####/111#/111#/111#");
    }

    /** The JDK's own geometry says which cells a shape reaches into, for all but those that it only grazes. */
    @Test
    void turnedShapesBlockTheCellsThatTheyReachInto() {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            double width = 5 + random.nextDouble(200);
            double height = 5 + random.nextDouble(200);
            Path2D polygon = new Path2D.Double(Path2D.WIND_EVEN_ODD);
            polygon.moveTo(0, 0);
            polygon.lineTo(width, 0);
            polygon.lineTo(width / 4, height / 4);
            polygon.lineTo(0, height);
            double round = Math.min(width, height);
            Path2D outline = new Path2D.Double(List.of(
                            polygon,
                            new Rectangle2D.Double(0, 0, width, height),
                            new Ellipse2D.Double(0, 0, width, height),
                            new RoundRectangle2D.Double(0, 0, width, height, round, round))
                    .get(i % 4));
            String points = "0,0 " + width + ",0 " + width / 4 + "," + height / 4 + " 0," + height;
            String kind = List.of("<polygon points='" + points + "'/>", "", "<ellipse/>", "<capsule/>")
                    .get(i % 4);
            int x = random.nextInt(256);
            int y = random.nextInt(256);
            int degrees = random.nextInt(360);
            outline.transform(AffineTransform.getRotateInstance(Math.toRadians(degrees)));
            outline.transform(AffineTransform.getTranslateInstance(x, y));
            String object = "<object x='%s' y='%s' width='%s' height='%s' rotation='%s'>%s</object>"
                    .formatted(x, y, width, height, degrees, kind);
            assertCovers(outline, i % 4 < 2 ? 0.05 : 1, object);
        }
    }

    private void assertCovers(Path2D outline, double margin, String object) {
        GridMap map = MapFiles.read(level.tmx(16, 16, "<objectgroup name='walls'>" + object + "</objectgroup>"));
        Area area = new Area(outline);
        assertThat(IntStream.range(0, 256).filter(cell -> {
                    boolean blocked = map.isBlocked(cell % 16, cell / 16);
                    double inset = blocked ? -0.05 : margin;
                    int x = cell % 16 * 16;
                    int y = cell / 16 * 16;
                    return blocked != area.intersects(x + inset, y + inset, 16 - 2 * inset, 16 - 2 * inset);
                }))
                .as(object)
                .isEmpty();
    }

    @Test
    @Tag("full")
    void aSmallFileCannotAskForEndlessWork() {
        String tiles = tileset("tilewidth='65536' tileheight='65536'", "");
        Outcome.of("map", level.tmx(512, 512, tiles + layer("name='walls'", "1,".repeat(512 * 512))))
                .assertBadInput("steps to lay on the grid, which is the limit");
    }
}
