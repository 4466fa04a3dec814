package dev.cellwar.server.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.cellwar.server.fixtures.Programs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;

/** The installed Chromium, driven through the installed Node.js. */
record Chromium(Playwright playwright, Browser browser) implements AutoCloseable {
    /** How long any wait may last. Only a failing test waits that long. */
    static final double PATIENCE_MILLIS = Integer.getInteger("browser.patience", 60_000);

    /** No traffic of its own, and few processes, which saves a quarter of the time. */
    private static final List<String> QUIET = List.of(
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--disable-gpu",
            "--disable-software-rasterizer",
            "--disable-gpu-compositing",
            "--in-process-gpu",
            "--enable-features=NetworkServiceInProcess2",
            "--no-first-run");

    /** Starts one browser for all the tests, which JUnit closes after the last. */
    static final class Shared extends TypeBasedParameterResolver<Chromium> {
        @Override
        public Chromium resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .getOrComputeIfAbsent(Chromium.class, key -> start(), Chromium.class);
        }
    }

    private static Chromium start() {
        // The build without a window takes half the processor time.
        Path program = Path.of(Programs.lookUp("chromium-headless-shell").orElseGet(() -> Programs.find("chromium")));
        Map<String, String> environment =
                Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1", "PLAYWRIGHT_NODEJS_PATH", Programs.find("node"));
        Playwright playwright = Playwright.create(new Playwright.CreateOptions().setEnv(environment));
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        return new Chromium(
                playwright,
                playwright
                        .chromium()
                        .launch(new LaunchOptions().setExecutablePath(program).setArgs(QUIET)));
    }

    @Override
    public void close() {
        browser.close();
        playwright.close();
    }
}
