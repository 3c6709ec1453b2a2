package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Tests that run in Chromium and in Firefox. */
@Tag("full")
@ParameterizedClass(name = "{0}")
@EnumSource(Browser.Kind.class)
abstract class InBothBrowsers {
    @TempDir
    static Path shared;

    static Browser browser;
    static Path downloads;

    @Parameter
    Browser.Kind kind;

    @TempDir
    Path folder;

    @BeforeParameterizedClassInvocation
    static void start(Browser.Kind kind) throws IOException {
        browser = null;
        downloads = Files.createTempDirectory(shared, "downloads");
        browser = new Browser(kind, downloads);
    }

    @AfterParameterizedClassInvocation
    static void end() {
        if (browser != null) browser.close();
    }

    @AfterEach
    void requireNoFault() {
        String notices = browser.text("#notices");
        browser.driver.get("about:blank");
        assertThat(notices).doesNotContain("The viewer has a fault");
    }

    static void enter(String label, String text) {
        browser.overwrite("", label, text + Keys.ENTER);
    }

    static void keys(CharSequence... keys) {
        new Actions(browser.driver).sendKeys(keys).perform();
    }
}
