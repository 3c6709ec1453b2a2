package dev.tactus.scenarios;

import static dev.tactus.scenarios.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.ecs.ReasonLog;
import dev.tactus.ecs.World;
import dev.tactus.ecs.debug.Explanation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** What a replay page says of why things happened, and how it is shared and reached. */
class ReplayViewTest extends InBothBrowsers {
    private static Path hunt;

    @BeforeAll
    static void writeHunt() {
        hunt = shared.resolve("hunt.html");
        Outcome.of("run", "hunt", "--ticks", 600, "--set", "prey=40", "--html", hunt, "--html-mb", 2)
                .result();
    }

    private Path pageOf(String scenario) throws IOException {
        Outcome run = Outcome.of("run", RuleFiles.file(folder, scenario), "--html", folder.resolve("page.html"));
        assertThat(folder.resolve("page.html")).as(run.err()).exists();
        return folder.resolve("page.html");
    }

    private static void goTo(String place) {
        browser.driver.executeScript("location.hash = arguments[0]", place);
    }

    @Test
    void theLastChoiceIsPinnedWithTheTableThatItWasDrawnFrom() {
        List<Explanation> told;
        try (World world = Scenario.fromLibrary("hunt").set("prey", "40").load().newWorld()) {
            ReasonLog reasons = world.keepReasons(1 << 20);
            while (world.tick() < 600) world.step();
            told = reasons.about(1);
        }
        browser.open(hunt.toUri());
        browser.awaitText("#status", "prey=40");
        for (long tick : new long[] {70, 333, 600}) {
            goTo("select=1&tick=" + tick);
            eventually(() -> assertThat(browser.tick()).isBetween(tick - 8, tick));
            long shown = browser.tick();
            Explanation choice = told.stream()
                    .filter(each -> each.tick() < shown && each.code().startsWith("tactus.chose"))
                    .reduce((earlier, later) -> later)
                    .orElseThrow();
            String[] words = choice.text().split("[ ,%]+");
            browser.awaitText(
                    "#pinned",
                    choice.tick() + " chose " + words[1],
                    words[1] + String.format(Locale.ROOT, "%.1f%%", Double.parseDouble(words[5])),
                    "Intent");
        }
        assertThat((String) browser.value("document.getElementById('marks').ariaLabel"))
                .contains("Choice");
    }

    @Test
    void aTableIsShownOnlyAtItsOwnTick() {
        browser.open(hunt.toUri() + "#tick=0&select=1");
        browser.press("Step");
        browser.awaitText("#selection-note", "kept at the ticks");
        assertThat(browser.text("#tables")).isEmpty();
        browser.driver
                .findElement(By.cssSelector("#selection-note button:last-of-type"))
                .click();
        browser.awaitText("#tables", "Next action");
    }

    @Test
    void reasonsAreFilteredLeadToTheirTickAndKeepTheirScroll() {
        browser.open(hunt.toUri() + "#tick=300&select=1");
        browser.awaitText("#reason-list", "puts");
        String topLine =
                "(list => document.elementFromPoint(list.x + 60, list.y + 9).closest('li').textContent)(document.getElementById('reason-list').getBoundingClientRect())";
        browser.value("document.getElementById('reason-list').scrollTop = 200");
        Object before = browser.value(topLine);
        String first = browser.text("#reason-list li");
        browser.driver.executeScript(
                "const scrub = document.getElementById('scrub'); scrub.value = 332; scrub.dispatchEvent(new Event('input', {bubbles: true}))");
        eventually(() -> assertThat(browser.text("#reason-list li")).isNotEqualTo(first));
        assertThat(browser.value(topLine)).isEqualTo(before);

        browser.overwrite("", "Filter the reasons", "CHOSE ");
        eventually(() -> assertThat(
                        browser.value(
                                "[...document.querySelectorAll('#reason-list li')].every(line => line.textContent.includes('chose'))"))
                .isEqualTo(true));

        String link = "#reason-list li:nth-child(2) button";
        long tick = Long.parseLong(browser.text(link));
        eventually(() -> browser.driver.findElement(By.cssSelector(link)).click());
        eventually(() -> assertThat(browser.tick()).isBetween(tick + 1, tick + 8));
        browser.awaitText("#reason-list", tick + "chose");
    }

    @Test
    void theAddressHoldsTheView() {
        browser.open(hunt.toUri() + "#tick=200");
        enter("Select an entity by its number", "2");
        Stream.of("Orbit", "Zoom out").forEach(browser::press);
        browser.driver.findElement(By.id("map")).sendKeys("wwq");

        eventually(() ->
                assertThat(browser.driver.getCurrentUrl()).contains("tick=200", "select=2", "turn=-0.862", "at="));
        String address = browser.driver.getCurrentUrl();
        String colours = browser.colourAt(0, 200) + browser.colourAt(-300, -200) + browser.colourAt(300, 100);

        browser.open(address);
        browser.awaitText("#selection", "giant #2");
        eventually(
                () -> assertThat(browser.colourAt(0, 200) + browser.colourAt(-300, -200) + browser.colourAt(300, 100))
                        .isEqualTo(colours));
        browser.press("Copy link");
        browser.awaitText("#notices", "cop");
        assertThat(browser.driver.getCurrentUrl()).isEqualTo(address);
    }

    @Test
    void oneThatHasGoneIsFollowedToWhereItLastWasAndItsNumberFindsItsHeir() throws IOException {
        Path page = pageOf("""
        ticks: 200
        plugins: [motion, rules]
        prefabs: {cart: {velocity: {x: 3}}}
        spawns: {cart: {prefab: cart, at: [0, 0]}}
        rules: {crash: {each: position.x > 10.05, steps: despawn}}
        inputs: [{tick: 180, spawnAt: {prefab: cart}}]
        """);
        browser.open(page.toUri() + "#tick=170&select=1&follow");
        eventually(() -> assertThat(browser.driver.getCurrentUrl()).contains("at=10,0,0"));

        goTo("tick=190");
        browser.awaitText("#clock", "tick 190");
        enter("Select an entity by its number", "1");
        browser.awaitText("#selection", "cart #1v1");
        enter("Select an entity by its number", "cart");
        browser.awaitText("#notices", "no entity's number");
        assertThat(browser.text("#selection")).isEqualTo("cart #1v1");
    }

    @Test
    void aFailedRunSaysWhatFailedAndOpensThere() throws IOException {
        browser.open(pageOf("""
        plugins: [motion]
        prefabs: {rock: {position: {}}, cart: {velocity: {x: 30}}}
        spawns: {rock: {prefab: rock}, cart: {prefab: cart}}
        invariants: {near: all(position.x < 19.5)}
        """).toUri());

        browser.awaitText("#failure", "invariant \"near\" is false at tick 20");
        browser.awaitText("#clock", "tick 20,");
        browser.awaitText("#selection", "cart #2");
    }

    @Test
    void aPageThatIsCutShortSaysSo() throws IOException {
        byte[] whole = Files.readAllBytes(hunt);
        browser.open(Files.write(folder.resolve("cut.html"), Arrays.copyOf(whole, whole.length / 2))
                .toUri());

        browser.awaitText("#status", "cut short");
    }

    @Test
    void theKeysReachAndKeepPlay() {
        browser.open(hunt.toUri());
        keys(Keys.TAB);
        assertThat(browser.value("document.activeElement.id")).isEqualTo("play");
        browser.press("Zoom in");
        keys(" ");
        browser.awaitText("#play", "Pause");
        browser.driver.findElement(By.id("scrub")).sendKeys(Keys.TAB);
        keys("n");
        browser.awaitText("#selection", "#");
        assertThat(browser.value("getComputedStyle(document.getElementById('map')).outlineStyle"))
                .isEqualTo("solid");
    }

    /** No window is as narrow, so the page is in a frame. */
    @Test
    void at400PixelsTheMapAndTheSelectionAreBothInSight() throws IOException {
        browser.driver.get(Files.writeString(
                        shared.resolve("phone.html"),
                        "<p id=notices></p><iframe src=hunt.html#tick=200 width=400 height=760></iframe>")
                .toUri()
                .toString());
        browser.driver.switchTo().frame(0);
        browser.press("giant");
        browser.awaitText("#pinned", "chose");
        String inSight =
                "(box => box.top >= -1 && box.bottom <= innerHeight)(document.querySelector('%s').getBoundingClientRect())";

        eventually(() -> assertThat(Stream.of("#map", "#selection", ".pin"))
                .allMatch(part -> browser.value(inSight.formatted(part)).equals(true)));
        assertThat(browser.value("document.documentElement.scrollWidth <= document.documentElement.clientWidth"))
                .isEqualTo(true);
        browser.driver.switchTo().defaultContent();
    }

    @Test
    void fromTheSideWallsAndAClosedGateStandOnTheGround() throws IOException {
        browser.open(pageOf("""
        ticks: 2
        map: {rows: [..#......., ..#.......]}
        plugins: [level]
        zones: {gate: {rule: wall, at: [7.5, 1], size: [1, 2]}}
        """).toUri() + "#view=side&zoom=40");

        eventually(() -> assertThat(List.of(browser.colourAt(-100, -40), browser.colourAt(100, -40)))
                .doesNotContain(browser.colourAt(0, -40)));
        assertThat(browser.colourAt(-100, 40)).isEqualTo(browser.colourAt(0, 40));
    }
}
