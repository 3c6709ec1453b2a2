package dev.tactus.scenarios;

import static dev.tactus.scenarios.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.level.Vertex;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Walker;
import dev.tactus.components.patrol.Waypoint;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.SetField;
import dev.tactus.scenarios.cli.Main;
import dev.tactus.scenarios.formats.text.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The console's hold on time, and its edits. The map's middle is at x 10 and z 10, and a metre is 20 pixels. */
class DebuggerTest extends InBothBrowsers {
    private static final String YARD = """
        params: {pace: {type: number, default: 1, max: 9}}
        map: {rows: [%s]}
        plugins: [patrols, characters, rules]
        components: {load: {mass: 1}}
        prefabs:
          creature: {walker: {speed: $pace}}
          guard: {extends: creature, patrol: {}}
          runner: {runner: {}}
          round: {waypoint: [{x: 0, z: 0, radius: 0.5, pause: 2}, {x: 4, z: 0, radius: 0.25, pause: 1}, {x: 4, z: 4}]}
          blank: {waypoint: []}
          cart: {velocity: {x: 1}, load: {}}
        spawns:
          round: {prefab: round, at: [10, 10]}
          guard: {prefab: guard, at: [3, 3]}
          cart: {prefab: cart, at: [0.5, 17]}
          blank: {prefab: blank, at: [5, 12]}
          runner: {prefab: runner, at: [17, 3]}
        invariants: {near: "all(position.x < 15, prefab == \\"cart\\")"}
        """.formatted(String.join(", ", Collections.nCopies(20, ".".repeat(20))));
    private static final String CONTROLS = "//*[@id='controls']";

    private LiveRun run;

    @BeforeEach
    void open() throws IOException {
        Scenario scenario = Scenario.fromFile(RuleFiles.file(folder, YARD)).load();
        World world = scenario.newWorld();
        world.record(folder.resolve("live.recording"), scenario.attachments());
        run = LiveRun.paused(scenario, world);
        browser.open(run.console.address() + "#zoom=20");
        browser.awaitText("#status", "Stopped at tick 0");
    }

    @AfterEach
    void close() {
        run.close();
    }

    private List<Waypoint> pointsOf(long path) {
        return run.ask(world -> world.get(path, Waypoint.LIST));
    }

    private void awaitPoints(long path, String... places) {
        eventually(() -> assertThat(pointsOf(path))
                .map(point -> Math.round(point.x()) + " " + Math.round(point.z()))
                .containsExactly(places));
        eventually(() -> assertThat(browser.tick()).isEqualTo(run.<Long>ask(World::tick)));
    }

    private static void drag(int right, int down, int byRight, int byDown) {
        browser.at(right, down)
                .clickAndHold()
                .moveByOffset(byRight, byDown)
                .release()
                .perform();
    }

    @Test
    void theWorldStopsStepsGoesBackAndStillReplays() {
        browser.press("Step");
        browser.awaitText("#clock", "tick 1,");
        browser.press("Step");
        browser.awaitText("#clock", "tick 2,");
        enter("Stop when", "any(position.x > 1.5 and load.mass > 0)");
        browser.press("Play");
        browser.awaitText("#status", "Stopped at tick 31", "holds");
        browser.driver.findElement(By.id("speed")).sendKeys("16");
        browser.press("Play");
        browser.awaitText("#status", "Stopped at tick 43", "invariant \"near\" is false");

        browser.driver.executeScript("location.hash = 'tick=20&select=3'");
        browser.press("Go on from here");
        eventually(() -> assertThat(run.<Long>ask(World::tick)).isBetween(2L, 20L));
        assertThat(run.<Float>ask(world -> world.get(3, Position.X) - world.tick() / 30f))
                .isCloseTo(0.5f, within(1e-4f));
        browser.press("Despawn");
        browser.awaitText("#selection-note", "not alive");
        long hash = run.stop();
        run.close();
        assertThat(Outcome.of("replay", folder.resolve("live.recording")).result())
                .contains(Numbers.hash(hash));
    }

    @Test
    void aWrongConditionIsExplained() {
        enter("Stop when", "cuont(walker) > 1");
        browser.awaitText("#notices", "Stop when", "did you mean \"count\"");
    }

    @Test
    void anEditOfAStoppedWorldIsSeenAndCanBeUndone() {
        assertThat(browser.box(CONTROLS, "Prefab").getDomProperty("textContent"))
                .isEqualTo("guardrunnercart");
        browser.press("Spawn");
        browser.at(-260, 0).click().perform();
        browser.awaitText("#notices", "off the map");
        browser.at(-100, -100).click().perform();
        browser.awaitText("#prefabs", "guard2");
        browser.press("Undo \"Spawn\", back to tick 0");
        browser.awaitText("#prefabs", "guard1");
        browser.awaitText("#clock", "tick 0,");
    }

    @Test
    void aValueThatIsTypedIsExportedAndUndone() throws IOException {
        enter("Select an entity by its number", "2");
        browser.overwrite(CONTROLS, "Speed", "4.25");
        browser.press("Export values");
        eventually(() -> assertThat(downloads.resolve("values.json")).content().contains("\"speed\": 4.25"));
        browser.press("Undo \"Speed\"");
        eventually(() ->
                assertThat(run.<Float>ask(world -> world.get(2, Walker.SPEED))).isEqualTo(1));
    }

    @Test
    void anEditOfWhatAnotherHasChangedIsRefused() {
        enter("Select an entity by its number", "2");
        browser.overwrite(CONTROLS, "Speed", "4");
        run.ask(world -> {
            world.set(2, Walker.SPEED, 7);
            return 0;
        });
        keys(Keys.TAB);
        browser.awaitText("#notices", "has changed since it was shown");
        assertThat(run.<Float>ask(world -> world.get(2, Walker.SPEED))).isEqualTo(7);
    }

    @Test
    void aValueThatChangesWhileItIsSelectedIsStillTypedOver() {
        enter("Select an entity by its number", "2");
        browser.overwrite(CONTROLS, "Speed", "");
        run.ask(world -> world.offer(SetField.of(2, Walker.SPEED, "3")));
        browser.driver.executeScript("document.getElementById('forward').click()");
        eventually(() -> assertThat(browser.box(CONTROLS, "Speed").getDomProperty("value"))
                .isEqualTo("3"));
        keys("7");
        eventually(() -> assertThat(browser.box(CONTROLS, "Speed").getDomProperty("value"))
                .isEqualTo("7"));
    }

    @Test
    void aRefusedValueCanBeCorrectedAtOnce() {
        enter("Select an entity by its number", "2");
        browser.overwrite(CONTROLS, "Speed", "99" + Keys.ENTER);
        browser.overwrite(CONTROLS, "Speed", "7");
        browser.awaitText("#notices", "at most 30");
        keys(Keys.ENTER);

        eventually(() ->
                assertThat(run.<Float>ask(world -> world.get(2, Walker.SPEED))).isEqualTo(7));
    }

    @Test
    void aDoubleClickRemovesOnePoint() {
        browser.press("Remove a point");
        browser.at(0, 0).doubleClick().perform();
        awaitPoints(1, "4 0", "4 4");
        browser.press("Step");
        awaitPoints(1, "4 0", "4 4");
    }

    @Test
    void aPathGrowsAtEitherEndAndFromNothing() {
        browser.press("Drag out a new point");
        drag(0, 0, -60, 0);
        awaitPoints(1, "-3 0", "0 0", "4 0", "4 4");
        assertThat(pointsOf(1).get(0))
                .extracting(Waypoint::radius, Waypoint::pause)
                .containsExactly(0.5f, 2f);
        drag(80, 80, 0, 40);
        awaitPoints(1, "-3 0", "0 0", "4 0", "4 4", "4 6");
        drag(-100, 40, 0, 40);
        awaitPoints(4, "0 2");

        browser.type(CONTROLS, "Pause", "9");
        browser.press("Adjust a point");
        browser.at(80, 0).click().perform();
        eventually(() -> assertThat(pointsOf(1).get(2))
                .extracting(Waypoint::x, Waypoint::pause)
                .containsExactly(4f, 9f));
    }

    @Test
    void aPolygonIsClickedOut() {
        browser.awaitText("#controls", "(all)");
        browser.press("Draw a polygon");
        for (int[] corner : new int[][] {{-40, -40}, {40, -40}, {0, -120}, {-40, -40}}) {
            browser.at(corner[0], corner[1]).click().perform();
        }
        browser.awaitText("#prefabs", "drawn-zone");

        assertThat(run.<List<Vertex>>ask(world -> world.get(6, Vertex.LIST)))
                .map(corner -> Math.round(corner.x()) + " " + Math.round(corner.z()))
                .containsExactly("0 0", "4 0", "2 -4");
    }

    @Test
    void drivingGoesOnAfterAClickOnACheckbox() {
        enter("Select an entity by its number", "5");
        browser.press("Play");
        browser.press("Drive with the keys");
        browser.awaitText("#hint", "Space");
        eventually(() ->
                browser.driver.findElement(By.cssSelector("#layers input")).click());
        new Actions(browser.driver).keyDown("s").perform();
        eventually(() ->
                assertThat(run.<Float>ask(world -> world.get(5, Position.Z))).isGreaterThan(4));
        new Actions(browser.driver).keyUp("s").sendKeys(" ").perform();
        eventually(() -> assertThat((String) browser.value("document.getElementById('marks').ariaLabel"))
                .contains("Jump"));
    }

    @Test
    void serveRestartsWithOtherParams() throws Exception {
        Process serve = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "serve",
                        RuleFiles.file(folder, YARD).toString(),
                        "--paused")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            browser.open(serve.inputReader().readLine().replace("The web console is at ", "") + "#select=2");
            browser.type("", "pace", "12");
            browser.press("Restart the world");
            browser.awaitText("#notices", "at most 9");
            browser.type("", "pace", "2.5");
            browser.press("Restart the world");
            eventually(() -> assertThat(browser.box(CONTROLS, "Speed").getDomProperty("value"))
                    .isEqualTo("2.5"));
            browser.awaitText("#status", "Stopped at tick 0");
        } finally {
            serve.destroy();
            serve.waitFor();
        }
    }
}
