package dev.streamjudge.report;

import dev.streamjudge.sandbox.Host;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium for tests. It and its driver come from PATH, so that Selenium downloads nothing. */
public final class Browser implements AutoCloseable {
    /** Held so that its level lasts: Selenium warns of a DevTools version that we do not use. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private static final List<String> BROWSERS = List.of("chromium", "chromium-browser", "google-chrome");
    private static final List<String> DRIVERS = List.of("chromedriver");

    private final ChromeDriver driver;

    /** Starts a browser with the screen of a laptop and the light theme. */
    public Browser() {
        SELENIUM_LOG.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath(BROWSERS).orElseThrow())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            // Chromium will not start as root otherwise.
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath(DRIVERS).orElseThrow())
                        .build(),
                options);
        useLaptop();
        useDarkTheme(false);
    }

    public ChromeDriver driver() {
        return driver;
    }

    public void useLaptop() {
        useScreen(1200, 800, false);
    }

    public void usePhone() {
        useScreen(360, 740, true);
    }

    /** Lays pages out for print, as wide as the text on an A4 sheet. */
    public void usePaper(boolean paper) {
        useScreen(paper ? 718 : 1200, 800, false);
        driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", paper ? "print" : ""));
    }

    public void useDarkTheme(boolean dark) {
        Map<String, String> theme = Map.of("name", "prefers-color-scheme", "value", dark ? "dark" : "light");
        driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of(theme)));
    }

    public WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    /** Returns the text of each element that matches and can be seen, with its blanks collapsed. */
    public List<String> texts(String selector) {
        List<?> texts = (List<?>) driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.innerText)",
                selector);
        return texts.stream()
                .map(text -> text.toString().strip().replaceAll("\\s+", " "))
                .toList();
    }

    /** Returns the console's warnings and errors since the last call, such as exceptions and failed requests. */
    public List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    private void useScreen(int width, int height, boolean mobile) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", mobile));
    }

    /** The condition of the tests that need a browser. It says why they are skipped. */
    public static boolean isInstalled() {
        boolean installed = onPath(BROWSERS).isPresent() && onPath(DRIVERS).isPresent();
        if (!installed) {
            System.err.println("Skipping the browser tests: they need Chromium or Chrome and chromedriver on the PATH."
                    + " A snap, as on Ubuntu, does not do, because it has a /tmp of its own.");
        }
        return installed;
    }

    private static Optional<File> onPath(List<String> names) {
        return names.stream()
                .flatMap(Host::findAll)
                .filter(program -> !isSnap(program))
                .findFirst()
                .map(Path::toFile);
    }

    /** A snap's command is a link to {@code snap}, and Ubuntu's packages are scripts that run such a command. */
    static boolean isSnap(Path program) {
        try (InputStream in = Files.newInputStream(program)) {
            String start = new String(in.readNBytes(16 << 10), StandardCharsets.ISO_8859_1);
            return program.toRealPath().endsWith("snap") || (start.startsWith("#!") && start.contains("/snap/bin/"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
