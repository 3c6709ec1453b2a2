package dev.tactus.scenarios;

import static dev.tactus.scenarios.TiledLevel.layer;
import static dev.tactus.scenarios.TiledLevel.objects;
import static dev.tactus.scenarios.TiledLevel.picture;
import static dev.tactus.scenarios.TiledLevel.properties;
import static dev.tactus.scenarios.TiledLevel.tileset;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.components.level.AppliesTo;
import dev.tactus.components.level.Zone;
import dev.tactus.components.map.GridMap;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.patrol.Patrol;
import dev.tactus.ecs.Recording;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The classes and enums of a Tiled project, and how it is found. */
class TiledProjectTest {
    private static final String WALL = """
            {'name':'Wall','type':'class','useAs':['tile','layer'],'members':[{'name':'blocked','type':'bool','value':true}]}""";
    private static final String TYPES = WALL + """
            ,{'name':'Rule','type':'enum','storageType':'int','values':['None','Excluded','Wall']}
            ,{'name':'Kinds','type':'enum','storageType':'int','valuesAsFlags':true,'values':['a','b','c']}
            ,{'name':'End','type':'enum','storageType':'int','values':['loop','back']}
            ,{'name':'zone','type':'class','useAs':['object'],'members':[{'name':'rule','type':'int','propertyType':'Rule','value':2}]}
            ,{'name':'Walker','type':'class','useAs':['property'],'members':[{'name':'speed','type':'float','value':5}]}
            ,{'name':'Patrol','type':'class','members':[{'name':'path','type':'object','value':0},
                {'name':'end','type':'int','propertyType':'End','value':0}]}
            ,{'name':'spawn','type':'class','useAs':['object'],'members':[{'name':'prefab','type':'string','value':'guard'},
                {'name':'walker','type':'class','propertyType':'Walker','value':{}}]}""";

    private Path root;
    private TiledLevel level;
    private Path map;

    @BeforeEach
    void start(@TempDir Path folder) {
        root = folder;
        level = new TiledLevel(folder.resolve("game/maps"));
        map = level.tmx(2, 1, tileset("", "<tile id='1' type='Wall'/>") + layer("", "1,2"));
    }

    private Path project(String name, String folders, String types) {
        return new TiledLevel(root)
                .json(name + ".tiled-project", "{'folders':[" + folders + "],'propertyTypes':[" + types + "]}");
    }

    private String grid() {
        return picture(MapFiles.read(map));
    }

    @Test
    void tilesLayersAndObjectsHaveTheirClassesDefaults() {
        project("game/maps/p", "'.'", TYPES);
        level.tmx(
                5,
                1,
                tileset(
                                "",
                                "<tile id='1' type='Wall'/><tile id='2' type='Wall'>" + properties("blocked=false")
                                        + "</tile>")
                        + layer("", "2,3,0,0,0")
                        + layer("class='Wall'", "0,0,1,0,0")
                        + objects(
                                "<object gid='2' x='48' y='16'/><object name='z' type='zone' x='64' width='16' height='16'/>"));
        assertThat(grid()).isEqualTo("#1##1");
        assertThat(Outcome.of("map", map).result()).contains("zone \"z\": wall");
    }

    @Test
    void enumsThatAreStoredAsNumbersAndNestedClassesAreSpeltOut() {
        project("game/p", "'maps'", TYPES);
        Path json = level.tmj(8, 8, """
                'layers':[{'type':'objectgroup','objects':[
                {'name':'z','type':'zone','width':16,'height':16,'properties':[
                  {'name':'rule','type':'int','propertytype':'Rule','value':1},
                  {'name':'for','type':'int','propertytype':'Kinds','value':4}]},
                {'name':'s','type':'spawn','x':64,'y':64,'properties':[{'name':'agentClass.name','value':'c'},
                  {'name':'patrol','type':'class','propertytype':'Patrol','value':{'end':1}}]}]}]""");
        Scenario scenario = level.load(json, "");
        World world = scenario.newWorld();
        assertThat(world.get(scenario.entity("z"), Zone.TYPE).rule()).isEqualTo(Zone.Rule.EXCLUDED);
        assertThat(world.get(scenario.entity("z"), AppliesTo.LIST)).containsExactly(new AppliesTo("c"));
        assertThat(world.get(scenario.entity("s"), Walker.TYPE)).isEqualTo(new Walker(5));
        assertThat(world.get(scenario.entity("s"), Patrol.TYPE)).isEqualTo(new Patrol(Entities.NONE, Patrol.End.BACK));
    }

    @Test
    void theNearestProjectThatListsTheMapsFolderCounts() {
        project("game/other", "'art'", WALL);
        assertThat(grid()).isEqualTo("11");
        project("all", "'.'", WALL);
        assertThat(grid()).isEqualTo("1#");
        project("game/own", "'art','maps'", "");
        assertThat(grid()).isEqualTo("11");
        project("game/maps/beside", "'../art'", WALL);
        level.write("._beside.tiled-project", "not JSON");
        assertThat(grid()).isEqualTo("1#");
    }

    @Test
    void ofTwoProjectsOneMustBeNamed() {
        project("game/one", "'.'", "");
        Path two = project("game/two", "'.'", WALL);
        Outcome.of("map", map).assertBadInput("\"../one.tiled-project\" and \"../two.tiled-project\"", "--project");
        assertThat(Outcome.of("map", map, "--project", two).result()).contains("1 blocked");
        Scenario named = Scenario.fromFile(level.yaml("{file: a.tmx, project: ../two.tiled-project}", ""))
                .load();
        assertThat(picture(named.newWorld().read(GridMap.RESOURCE))).isEqualTo("1#");
        Outcome.of("check", level.yaml("{file: a.tmx, project: absent}", ""))
                .assertBadInput("a.yaml:3", "no project file");
        Outcome.of("map", map, "--project", map).assertBadInput("this is a map or tileset");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<objecttypes><objecttype name='Wall'><property name='blocked' type='bool' default='true'/></objecttype></objecttypes>",
                "[{'name':'Wall','properties':[{'name':'blocked','type':'bool','value':true}]}]"
            })
    void anOlderProjectNamesAFileOfObjectTypes(String types) {
        level.json("../types/all", types);
        level.json("../p.tiled-project", "{'folders':['.'],'objectTypesFile':'types/all'}");
        assertThat(grid()).isEqualTo("1#");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.tmx", "{file: a.tmx, project: ../p.tiled-project}"})
    void aRecordingCarriesTheProject(String setting) throws IOException {
        Path project = project("game/p", "'.'", WALL);
        Path recording = root.resolve("a.rec");
        Outcome.of("run", level.yaml(setting, ""), "--record", recording).result();
        Files.delete(project);
        Files.delete(map);
        Scenario stored = Scenario.fromRecording(Recording.open(recording)).load();
        assertThat(picture(stored.newWorld().read(GridMap.RESOURCE))).isEqualTo("1#");
        assertThat(Outcome.of("replay", recording).err()).contains("matches the recording");
    }

    @Test
    void aRecordingWithoutAProjectFindsNoneLater() {
        level.tmx(
                3, 1, tileset("", "<tile id='1' type='Wall'/>") + layer("", "1,2,1") + layer("name='walls'", "1,0,0"));
        Path recording = root.resolve("a.rec");
        Outcome.of("run", level.yaml("a.tmx", ""), "--record", recording).result();
        project("game/p", "'.'", WALL);
        Scenario stored = Scenario.fromRecording(Recording.open(recording)).load();
        assertThat(picture(stored.newWorld().read(GridMap.RESOURCE))).isEqualTo("#11");
    }

    @Test
    void aClassThatHoldsItselfIsRefused() {
        project(
                "game/p",
                "'.'",
                "{'name':'zone','type':'class','useAs':['object','property'],'members':["
                        + "{'name':'again','type':'class','propertyType':'zone','value':{}}]}");
        level.tmx(1, 1, objects("<object type='zone' width='16' height='16'/>"));
        Outcome.of("map", map).assertBadInput("p.tiled-project:1", "does a class hold itself?");
    }
}
