package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tactus.components.character.Controls;
import dev.tactus.components.level.Zone;
import dev.tactus.components.motion.Position;
import dev.tactus.components.patrol.Waypoint;
import dev.tactus.ecs.ReasonLog;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.SetField;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.scenarios.formats.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The replay page and the console, used in a real browser. */
@Tag("full")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ViewerTest {
    private static final String GREEN = "0,158,115";
    private static final String BLUE = "0,114,178";
    private static final String CONTROLS = "//*[@id='controls']";

    private Path folder;
    private Browser browser;

    @BeforeAll
    void startBrowser(@TempDir Path temporary) {
        folder = temporary;
        browser = new Browser(folder);
    }

    @AfterAll
    void endBrowser() {
        if (browser != null) browser.close();
    }

    @AfterEach
    void leave() {
        browser.driver.get("about:blank");
        Stream.of("browser", "performance").forEach(browser.driver.manage().logs()::get);
    }

    private static World library(String name) {
        return Scenario.fromLibrary(name).load().newWorld();
    }

    private void assertQuiet(LiveRun run) {
        browser.assertQuiet(run.console.address().getAuthority());
    }

    private String cell(String component, String field) {
        browser.driver.executeScript(
                "document.querySelectorAll('#components details').forEach(fold => fold.open = true)");
        return browser.driver
                .findElement(By.xpath("//details[summary='" + component + "']//tr[td[1]='" + field + "']/td[2]"))
                .getDomProperty("textContent");
    }

    @Test
    void aPageShowsWhatTheWorldHeldAtEachTick() {
        Path page = folder.resolve("hunt.html");
        Outcome.of("run", "hunt", "--ticks", 90, "--html", page).result();
        browser.open(page.toUri() + "#select=2&follow&zoom=12");
        browser.awaitText("#selection", "giant #2");
        browser.driver.findElement(By.id("scrub")).sendKeys(Keys.END);
        browser.awaitText("#clock", "tick 90,");
        browser.press("Back");
        browser.awaitText("#clock", "tick 89,");
        try (World world = library("hunt")) {
            ReasonLog reasons = world.keepReasons(100_000);
            while (world.tick() < 89) world.step();
            Browser.eventually(() -> assertThat(Double.parseDouble(cell("position", "x")))
                    .isCloseTo(world.get(2, Position.X), within(0.006)));
            List<String> told = reasons.about(2).stream()
                    .filter(reason -> !reason.code().equals("tactus.chance"))
                    .map(reason -> reason.tick() + reason.text())
                    .toList();
            browser.awaitText(
                    "#reasons", told.subList(told.size() - 20, told.size()).toArray(String[]::new));
            browser.awaitText("#metrics", "arrivals" + (int) world.metric("arrivals"));
        }
        browser.awaitText("#tables", "Next action", "%", "footLock300");
        browser.awaitText("#layers", "Zones", "Excluded", "Paths", "Field of view", "Skeletons");
        browser.driver.findElement(By.id("scrub")).sendKeys(Keys.HOME);
        browser.awaitText("#clock", "tick 0,");
        browser.press("Play");
        browser.awaitText("#clock", "tick 90,");
        browser.assertQuiet(page.toString());
    }

    @ParameterizedTest
    @MethodSource("dev.tactus.scenarios.Library#names")
    void everyLibraryScenarioPlaysInEveryView(String name) {
        Path page = folder.resolve(name + ".html");
        Outcome.of("run", name, "--ticks", 12, "--html", page).result();
        browser.open(page.toUri() + "#select=1");
        Stream.of("Orbit", "Step", "Side", "Step", "Top", "Fit", "Play").forEach(browser::press);
        browser.awaitText("#clock", "tick 12,");
        assertThat(browser.text("#notices")).isEmpty();
        browser.assertQuiet(page.toString());
    }

    @Test
    void aStoreyHidesThoseWhoAreOnAnother() throws IOException {
        Files.writeString(folder.resolve("house.obj"), Blocks.house().obj());
        Path scenario = Files.writeString(
                folder.resolve("house.yaml"),
                "version: 1\nmap: house.obj\nplugins: [navigation]\nprefabs: {w: {walker: {}}}\nspawns: {w: {prefab: w, at: [10, 3, 6]}}");
        Path page = folder.resolve("house.html");
        Outcome.of("run", scenario, "--ticks", 2, "--html", page).result();
        browser.open(page.toUri() + "#storey=1");
        Browser.eventually(() -> assertThat(browser.colourAt(-4, 4)).isEqualTo(BLUE));
        browser.press("Storey 0");
        Browser.eventually(() -> assertThat(browser.colourAt(-4, 4))
                .isEqualTo(browser.colourAt(-4, 100))
                .isNotEqualTo(BLUE));
        browser.press("All storeys");
        Browser.eventually(() -> assertThat(browser.colourAt(-4, 4)).isEqualTo(BLUE));
        browser.assertQuiet(page.toString());
    }

    @Test
    void aPluginsControlsAndOverlaysNeedNoChangeToThePage() {
        try (LiveRun run = new LiveRun(Beacons.newWorld())) {
            browser.open(run.console.address() + "#zoom=20");
            assertThat(browser.colourAt(40, 0)).isEqualTo(GREEN);
            assertThat(browser.colourAt(100, 0)).isNotEqualTo(GREEN);
            browser.at(40, 0).click().perform();
            browser.awaitText("#controls", "Controls of #2", "Reach " + Beacons.MARKUP, "Controls of #1", "Awake");
            browser.type(CONTROLS, "Reach " + Beacons.MARKUP, "6");
            Browser.eventually(() -> assertThat(browser.colourAt(100, 0)).isEqualTo(GREEN));
            browser.box(CONTROLS, "Awake").click();
            Browser.eventually(() -> assertThat(run.<Beacons.Keeper>ask(world -> world.get(1, Beacons.Keeper.TYPE))
                            .awake())
                    .isTrue());
            browser.type(CONTROLS, "Reach " + Beacons.MARKUP, "60");
            browser.awaitText("#notices", "at most 9, found 60", "Overlay \"Broken\" is left out", "on purpose");
            // What another game master does shows here too.
            run.ask(world -> world.offer(SetField.of(2, Beacons.Beacon.REACH, "1.5")));
            Browser.eventually(() -> assertThat(
                            browser.box(CONTROLS, "Reach " + Beacons.MARKUP).getDomProperty("value"))
                    .isEqualTo("1.5"));
            assertThat(browser.driver.findElements(By.tagName("img"))).isEmpty();
            assertQuiet(run);
        }
    }

    @Test
    void textsInAPageStayTexts() throws IOException {
        Path file = folder.resolve("beacons.html");
        try (World world = Beacons.newWorld();
                ReplayPage page = ReplayPage.follow(world, Beacons.MARKUP)) {
            page.write(file);
        }
        browser.open(file.toUri());
        browser.awaitText("#title", Beacons.MARKUP);
        browser.awaitText("#layers", "Glow " + Beacons.MARKUP);
        browser.assertQuiet(file.toString());
    }

    @Test
    void aGameMastersSessionReplaysToTheSameHash() throws IOException {
        Path recording = folder.resolve("session.recording");
        Scenario scenario = Scenario.fromLibrary("hunt").load();
        World served = scenario.newWorld();
        served.record(recording, scenario.attachments());
        long hash;
        try (LiveRun run = new LiveRun(served)) {
            browser.open(run.console.address() + "#zoom=10");
            drawAndRemoveAZone(run);
            browser.press("Spawn");
            // The tool keeps its own values when the panel around it changes.
            browser.press("prey");
            browser.awaitText("#controls", "Controls of prey");
            browser.at(0, 0).click().sendKeys(Keys.ESCAPE).perform();
            browser.awaitText("#prefabs", "giant4");
            changeWeights();
            browser.awaitText("#costs", "A tick takes", "navigation.follow");
            assertQuiet(run);
            hash = run.stop();
        }
        assertThat(Outcome.of("replay", recording).result()).contains(Numbers.hash(hash));
    }

    private void drawAndRemoveAZone(LiveRun run) {
        browser.press("Draw a circle");
        browser.at(-100, 0)
                .clickAndHold()
                .moveByOffset(30, 0)
                .release()
                .sendKeys(Keys.ESCAPE)
                .perform();
        browser.press("drawn-zone");
        browser.awaitText("#selection", "drawn-zone #");
        long zone = Long.parseLong(browser.text("#selection").replaceFirst(".*#", ""));
        assertThat(run.<Float>ask(world -> world.get(zone, Zone.RADIUS))).isCloseTo(3, within(0.11f));
        assertThat(run.<Float>ask(world -> world.get(zone, Position.X))).isCloseTo(38, within(0.11f));
        browser.press("Despawn");
        browser.awaitText("#selection-note", "not alive");
    }

    private void changeWeights() throws IOException {
        String afraid = CONTROLS + "//h3[.='afraid']/following-sibling::div";
        browser.type(afraid, "hide", "140");
        browser.awaitText("#controls", "hide, target in sight70.0%");
        assertThat(browser.driver
                        .findElements(By.xpath(afraid + "//input[@type='range']"))
                        .subList(0, 8))
                .map(slider -> slider.getDomProperty("max"))
                .containsOnly("1000");
        Path exported = folder.resolve("decisions.json");
        Browser.eventually(() -> {
            Files.deleteIfExists(exported);
            browser.press("Export decisions");
            Browser.eventually(() -> assertThat(exported).isNotEmptyFile());
            assertThat(DecisionFiles.read(exported).presets().get("afraid"))
                    .isEqualTo(Map.of("flee", 60.0, "hide", 140.0));
        });
        Path edited = Files.writeString(
                folder.resolve("edited.json"), Files.readString(exported).replace("140", "15"));
        browser.driver.findElement(By.name("decisions")).sendKeys(edited.toString());
        browser.awaitText("#notices", "edited.json: 1 change");
        browser.awaitText("#controls", "hide, target in sight20.0%");
    }

    @Test
    void aPatrolPointIsDragged() {
        try (LiveRun run = new LiveRun(library("patrol"))) {
            long path = run.ask(world -> {
                Cursor rows = world.query(Query.with(Waypoint.LIST));
                return rows.next() ? rows.entities()[rows.from()] : 0;
            });
            Supplier<Waypoint> first =
                    () -> run.ask(world -> world.get(path, Waypoint.LIST).get(0));
            Waypoint before = first.get();
            browser.open(run.console.address() + "#select=" + path + "&follow&zoom=10");
            browser.press("Move a point");
            browser.at(Math.round(10 * before.x()), Math.round(10 * before.z()))
                    .clickAndHold()
                    .moveByOffset(40, 0)
                    .release()
                    .perform();
            Browser.eventually(() -> assertThat(first.get().x()).isCloseTo(before.x() + 4, within(0.2f)));
            assertQuiet(run);
        }
    }

    @Test
    void theKeysDriveThePlayer() {
        // With its whole script, the player would be wherever the browser's speed had let it get to.
        Scenario scenario = Scenario.fromLibrary("companion")
                .set("prefabs.player.cue", "[{x: 10.5, z: 7}]")
                .load();
        try (LiveRun run = new LiveRun(scenario.newWorld())) {
            browser.open(run.console.address());
            browser.press("player");
            browser.awaitText("#selection", "player #");
            long player = Long.parseLong(browser.text("#selection").replaceFirst(".*#", ""));
            browser.press("Drive with the keys");
            new Actions(browser.driver).keyDown("w").perform();
            Browser.eventually(() -> assertThat(run.<Float>ask(world -> world.get(player, Position.Z)))
                    .isLessThan(1.5f));
            new Actions(browser.driver).keyUp("w").keyDown(Keys.ARROW_DOWN).perform();
            Browser.eventually(() -> assertThat(run.<Float>ask(world -> world.get(player, Position.Z)))
                    .isGreaterThan(4));
            assertQuiet(run);
            browser.driver.get("about:blank");
            Browser.eventually(() -> assertThat(run.<Float>ask(world -> world.get(player, Controls.Z)))
                    .isZero());
            new Actions(browser.driver).keyUp(Keys.ARROW_DOWN).perform();
        }
    }

    @Test
    void aLivePagePausesAndComesBackAfterABreak() throws IOException {
        try (LiveRun run = new LiveRun(Beacons.newWorld());
                TcpRelay relay = new TcpRelay(run.console.address().getPort())) {
            browser.open("http://127.0.0.1:" + relay.port() + "/?"
                    + run.console.address().getQuery());
            browser.press("Pause");
            browser.awaitText("#play", "Play");
            String paused = browser.text("#clock");
            relay.cut();
            browser.awaitText("#status", "Not connected");
            relay.mend();
            browser.awaitText("#status", "Live");
            assertThat(browser.text("#clock")).isEqualTo(paused);
            long tick = run.ask(World::tick);
            browser.press("Live");
            Browser.eventually(() -> assertThat(browser.tick()).isGreaterThan(tick));
        }
    }
}
