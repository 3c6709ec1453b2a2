package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

class ReportTest {
    @TempDir
    Path folder;

    private Path batch(String flags) throws IOException {
        Path out = Files.createTempDirectory(folder, "results");
        Outcome.of(Stream.concat(Stream.of("batch", Hill.in(folder), "--out", out), Stream.of(flags.split(" ")))
                .toArray());
        return out;
    }

    @Test
    void opensWithTheQuestionAndTheAnswer() throws IOException {
        assertThat(ReportPages.withoutCode(batch("--sweep x=0,3,5 --seeds 30")))
                .containsSubsequence(
                        "A noisy hill.",
                        "depend on x?",
                        "height (m): x=3 (",
                        "is best, by",
                        "over x=5",
                        "That is clear.",
                        "cost: highest with x=5",
                        "<h2>height (m)",
                        "How far up it gets.");
        assertThat(ReportPages.withoutCode(batch("--sweep x=2,4 --seeds 30")))
                .contains("That is not clear: as good could be x=");
        assertThat(ReportPages.withoutCode(batch("--sweep x=0,1,3 --set invariants.low=$x<2")))
                .contains("x=1 (", "1 arm with missing runs cannot be ranked");
    }

    @Test
    void threeKeysGetAChartForEachValueOfOneAndNumbersStandAtTheirValues() throws IOException {
        JsonNode plots = ReportPages.plots(batch("--sweep side=flat,steep --sweep x=10,0.5,1 --sweep n=1,2 --seeds 2"));
        assertThat(List.of(plots.at("/0/title").asText(), plots.at("/1/title").asText()))
                .containsExactly("The mean by x, for side=flat", "The mean by x, for side=steep");
        assertThat(plots.at("/0/curves").findValuesAsText("label")).containsExactly("n=1", "n=2");
        assertThat(plots.at("/0/curves/1/x").toString()).isEqualTo("[0.5,1,10]");
    }

    @Test
    @Tag("full")
    void aRunIsPickedInANarrowWindowAndItsCommandMakesItsPage() throws IOException {
        Path out = batch("--sweep side=flat,steep --seeds 1 --seed 41 --every 1");
        try (Browser browser = new Browser(folder)) {
            ((ChromeDriver) browser.driver)
                    .executeCdpCommand(
                            "Emulation.setDeviceMetricsOverride",
                            Map.of("width", 400, "height", 800, "deviceScaleFactor", 1, "mobile", false));
            browser.driver.get(out.resolve("report.html").toUri().toString());
            Browser.eventually(() -> assertThat(browser.driver.findElements(By.cssSelector("figure canvas")))
                    .hasSize(5));
            assertThat((Long) browser.driver.executeScript("return document.documentElement.scrollWidth"))
                    .isLessThanOrEqualTo(400);
            // The steep side's run is the higher, and in the lower row.
            WebElement runs = browser.driver.findElement(By.cssSelector("figure[data-plot='2'] .u-over"));
            browser.driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", runs);
            new Actions(browser.driver)
                    .moveToElement(runs, (int) (runs.getSize().width * 0.45), (int) (runs.getSize().height * 0.33))
                    .click()
                    .perform();
            browser.awaitText("#result", "side=steep, seed 41 (ok): ");
            String[] command = browser.text("#command")
                    .replace("run.html", folder.resolve("run.html").toString())
                    .split(" ", -1);
            String height = Outcome.of(Stream.of(command).skip(1).toArray())
                    .result()
                    .replaceFirst("(?s).*height +(\\S+).*", "$1");
            assertThat(browser.text("#result")).contains("height (m) " + height);
            assertThat(folder.resolve("run.html")).isNotEmptyFile();
            browser.driver.findElement(By.id("setting")).sendKeys("side=flat");
            browser.awaitText("#command", "side=flat");
            browser.assertQuiet("report.html");
        }
    }
}
