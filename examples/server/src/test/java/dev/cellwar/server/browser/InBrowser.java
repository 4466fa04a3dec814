package dev.cellwar.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import dev.cellwar.server.fixtures.TestServer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A test in real Chromium, against a server of its class's own. Any error in a console fails it. */
@Tag("browser")
@ExtendWith(Chromium.Shared.class)
abstract class InBrowser {
    static TestServer server;

    private static Chromium chromium;

    private final List<Visitor> visitors = new ArrayList<>();

    @BeforeAll
    static void start(Chromium shared, @TempDir Path data) {
        chromium = shared;
        server = TestServer.start(data);
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.close();
        }
    }

    @AfterEach
    void consolesAreClean() {
        List<String> errors = new ArrayList<>();
        visitors.forEach(visitor -> errors.addAll(visitor.leave()));
        assertThat(errors).as("errors in the console").isEmpty();
    }

    /** It keeps no copy of the client, which would take time, and would hide requests from a test's routes. */
    static NewContextOptions desktop() {
        return new NewContextOptions()
                .setViewportSize(1280, 800)
                .setLocale("en-GB")
                .setReducedMotion(ReducedMotion.REDUCE)
                .setServiceWorkers(ServiceWorkerPolicy.BLOCK);
    }

    static NewContextOptions phone() {
        return desktop().setViewportSize(390, 844).setIsMobile(true).setHasTouch(true);
    }

    /** Returns somebody new at a desktop, who has not opened a page yet. */
    Visitor visitor() {
        return visitor(desktop());
    }

    Visitor visitor(NewContextOptions device) {
        return visitor(device, server.uri());
    }

    Visitor visitor(NewContextOptions device, URI site) {
        Visitor visitor = new Visitor(chromium.browser().newContext(device.setBaseURL(site.toString())));
        visitors.add(visitor);
        return visitor;
    }
}
