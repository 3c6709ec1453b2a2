package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A headless browser that can reach nothing but the loopback address. Without one a test is skipped, unless it is required. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    final RemoteWebDriver driver;

    enum Kind {
        CHROMIUM,
        FIREFOX
    }

    Browser(Path downloads) {
        this(Kind.CHROMIUM, downloads);
    }

    Browser(Kind kind, Path downloads) {
        driver = kind == Kind.CHROMIUM ? chromium(downloads) : firefox(downloads);
        resize(1400, 1000);
    }

    private static void require(boolean found, String advice) {
        assumeTrue(found || "required".equals(System.getProperty("tactus.browser")), advice);
    }

    /** Its proxy is a port that nothing listens on, and the loopback address goes past a proxy. */
    private static RemoteWebDriver firefox(Path downloads) {
        Optional<File> firefox = onPath("firefox-esr", "firefox");
        Optional<File> geckodriver = onPath("geckodriver");
        require(
                firefox.isPresent() && geckodriver.isPresent(),
                "install firefox-esr and geckodriver to test the viewer in Firefox");
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(firefox.orElseThrow().toPath())
                .addArguments("--headless")
                .addPreference("browser.download.folderList", 2)
                .addPreference("browser.download.dir", downloads.toString())
                .addPreference("network.proxy.type", 1)
                .addPreference("network.proxy.socks", "127.0.0.1")
                .addPreference("network.proxy.socks_port", 9)
                .addPreference("network.proxy.socks_remote_dns", true)
                .addPreference("network.proxy.failover_direct", false);
        return new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(geckodriver.orElseThrow())
                        .withLogOutput(OutputStream.nullOutputStream())
                        .build(),
                options);
    }

    private static RemoteWebDriver chromium(Path downloads) {
        Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> chromedriver = onPath("chromedriver");
        require(
                chromium.isPresent() && chromedriver.isPresent(),
                "install chromium and chromium-driver to test the viewer");
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
                .addArguments(
                        "--headless=new",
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
        return new ChromeDriver(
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

    void resize(int width, int height) {
        driver.manage().window().setSize(new Dimension(width, height));
    }

    /** The value of an expression in the page. */
    Object value(String expression) {
        return driver.executeScript("return " + expression);
    }

    long tick() {
        return Long.parseLong(text("#clock").replaceAll("tick |,.*", ""));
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
        overwrite(within, label, text + Keys.TAB);
    }

    /** Firefox keeps the control key down until the end of a call. */
    void overwrite(String within, String label, String keys) {
        eventually(() -> {
            box(within, label).sendKeys(Keys.chord(Keys.CONTROL, "a"));
            box(within, label).sendKeys(keys);
        });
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

    /** Since the last call: no error or warning, and no request but to these places. Firefox keeps no such logs, so there it is only no error. */
    void assertQuiet(String... places) {
        assertThat(String.valueOf(value("document.getElementById('notices')?.textContent")))
                .doesNotContain("The viewer has a fault");
        if (driver instanceof FirefoxDriver) return;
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
