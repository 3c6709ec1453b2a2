package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** Headless Chromium, which can reach nothing but the loopback address. Without one a test is skipped, unless it is required. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    final ChromeDriver driver;

    Browser(Path downloads) {
        Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> chromedriver = onPath("chromedriver");
        boolean found = chromium.isPresent() && chromedriver.isPresent();
        assumeTrue(
                found || "required".equals(System.getProperty("tactus.browser")),
                "install chromium and chromium-driver to test the viewer");
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
                .addArguments(
                        "--headless=new",
                        "--window-size=1400,1000",
                        "--disable-dev-shm-usage",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-quic",
                        "--no-first-run",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) options.addArguments("--no-sandbox");
        options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        options.setCapability("goog:loggingPrefs", Map.of("browser", "WARNING", "performance", "ALL"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow())
                        .build(),
                options);
    }

    private static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    /** Retries until the assertions hold. */
    static void eventually(Executable assertions) {
        for (long end = System.nanoTime() + PATIENCE.toNanos(); ; LockSupport.parkNanos(30_000_000)) {
            try {
                assertions.execute();
                return;
            } catch (Throwable failure) {
                if (System.nanoTime() > end) throw new AssertionError(failure);
            }
        }
    }

    void open(Object address) {
        driver.get("about:blank");
        driver.get(address.toString());

        eventually(() -> assertThat(text("#selection")).isNotEmpty());
    }

    String text(String selector) {
        return (String) driver.executeScript("return document.querySelector(arguments[0]).textContent", selector);
    }

    void awaitText(String selector, String... parts) {
        eventually(() -> assertThat(text(selector)).contains(parts));
    }

    void press(String label) {
        eventually(() -> unfolded(By.xpath("//button[text()='" + label + "']")).click());
    }

    /** The box of a control, within what an XPath finds. */
    WebElement box(String within, String label) {
        return unfolded(By.xpath(within + "//*[@aria-label='" + label + "']"));
    }

    void type(String within, String label, String text) {
        eventually(() -> box(within, label).sendKeys(Keys.chord(Keys.CONTROL, "a"), text, Keys.TAB));
    }

    /** Starts a gesture at some pixels from the middle of the map. */
    Actions at(int right, int down) {
        return new Actions(driver, Duration.ZERO).moveToElement(driver.findElement(By.id("map")), right, down);
    }

    /** The colour of the map at some pixels from its middle. */
    String colourAt(int right, int down) {
        return (String) driver.executeScript("""
        const map = document.getElementById('map');
        const copy = new OffscreenCanvas(1, 1).getContext('2d');
        copy.drawImage(map, -Math.round(map.width / 2) - arguments[0], -Math.round(map.height / 2) - arguments[1]);
        return copy.getImageData(0, 0, 1, 1).data.slice(0, 3).toString();
        """, right, down);
    }

    /** Since the last call: no error or warning, and no request but to these places. */
    void assertQuiet(String... places) {
        assertThat(driver.manage().logs().get("browser").getAll()).isEmpty();
        List<String> urls = driver.manage().logs().get("performance").getAll().stream()
                .map(LogEntry::getMessage)
                .map(Browser::requestedUrl)
                .filter(url -> !url.isEmpty())
                .filter(url -> !url.matches("(data|blob|about|chrome[\\w-]*):.*"))
                .toList();
        assertThat(urls).isNotEmpty().allMatch(url -> Stream.of(places).anyMatch(url::contains));
    }

    @Override
    public void close() {
        driver.quit();
    }

    private WebElement unfolded(By wanted) {
        WebElement element = driver.findElement(wanted);
        driver.executeScript("const fold = arguments[0].closest('details'); if (fold) fold.open = true", element);
        return element;
    }

    private static String requestedUrl(String logged) {
        JsonNode message =
                assertDoesNotThrow(() -> new ObjectMapper().readTree(logged)).path("message");
        return switch (message.path("method").asText()) {
            case "Network.requestWillBeSent" ->
                message.at("/params/request/url").asText();
            case "Network.webSocketCreated" -> message.at("/params/url").asText();
            default -> "";
        };
    }
}
