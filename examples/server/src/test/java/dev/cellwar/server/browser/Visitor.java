package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Assertions;

/** One person's browser, with storage of its own. */
final class Visitor {
    /** Notices fade, and a busy machine could miss one, so each is written down as it appears. */
    private static final String RECORD_NOTICES = """
            window.noticesSeen = [];
            new MutationObserver((changes) => changes
                .filter((change) => change.target.id === "notices")
                .forEach((change) => change.addedNodes.forEach((node) => noticesSeen.push(node.textContent))))
              .observe(document, { childList: true, subtree: true });
            """;

    final Page page;

    private final List<String> errors;
    private final List<String> expectedErrors;

    Visitor(BrowserContext context) {
        this(context, new ArrayList<>(), new ArrayList<>());
        context.setDefaultTimeout(Chromium.PATIENCE_MILLIS);
        context.addInitScript(RECORD_NOTICES);
    }

    private Visitor(BrowserContext context, List<String> errors, List<String> expectedErrors) {
        this.errors = errors;
        this.expectedErrors = expectedErrors;
        page = context.newPage();
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text() + " at " + message.location());
            }
        });
    }

    Visitor open(String address) {
        page.navigate(address);
        return this;
    }

    /** Returns the same person in another tab, which has not opened a page yet. */
    Visitor newTab() {
        return new Visitor(page.context(), errors, expectedErrors);
    }

    /** Closes this tab, and returns a new one. */
    Visitor closeTab() {
        Visitor next = newTab();
        page.close();
        return next;
    }

    /** Shows the opponents' moves without pauses, as the settings can. Call it before the first page. */
    Visitor impatient() {
        page.context().addInitScript("if (location.origin !== 'null') localStorage.setItem('cellwar.pace', '0')");
        return this;
    }

    /** Lets through the errors with this text. Chromium logs every refused request, even one that is handled. */
    void expectError(String text) {
        expectedErrors.add(text);
    }

    Locator find(String selector) {
        return page.locator(selector);
    }

    Locator button(String name) {
        return role(AriaRole.BUTTON, name);
    }

    Locator link(String name) {
        return role(AriaRole.LINK, name);
    }

    Locator role(AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator field(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    /** Returns a button on a game's card on the home page. */
    Locator onCard(String game, String name) {
        return find("[data-game=" + game + "]").getByText(name, new Locator.GetByTextOptions().setExact(true));
    }

    void press(String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
        }
    }

    /** Presses a button that asks for a file, and gives it one. */
    void upload(Locator button, Path file) {
        page.waitForFileChooser(button::click).setFiles(file);
    }

    /** Makes a match for a friend on the home page, with the usual terms, and returns its invite link. */
    String invite(String game, String name) {
        open("/").onCard(game, "Invite a friend").click();
        field("Your name").fill(name);
        return createMatch();
    }

    /** Sends the form for a new match, and returns its invite link. */
    String createMatch() {
        button("Create a match").click();
        return field("Invite link").inputValue();
    }

    void resign() {
        button("Resign").click();
        button("Yes, resign").click();
    }

    /** Takes a seat through an invite link. */
    Visitor join(String link, String name) {
        open(link).field("Your name").fill(name);
        button("Join").click();
        assertThat(find(".invite, .stage").first()).isVisible();
        return this;
    }

    /** Makes moves until the banner shows, each as soon as the server has sent the turn and its control is there. */
    void playToTheEnd(String control, Runnable move) {
        while (true) {
            page.waitForFunction("""
                    (control) => {
                      const found = document.querySelector(`.banner, ${control}`);
                      return found !== null && found !== window.lastUsed && (window.lastUsed = found);
                    }""", control);
            if (find(".banner").isVisible()) {
                return;
            }
            page.waitForResponse("**/moves", move);
        }
    }

    /** Waits for a notice that has not been waited for before. */
    void seesNotice(String text) {
        page.waitForCondition(() -> (Boolean) page.evaluate("""
                (text) => noticesSeen.includes(text) && noticesSeen.splice(noticesSeen.indexOf(text), 1).length > 0
                """, text) || pause());
    }

    /**
     * Checks that the screen fits the window's width. With {@code -Dscreenshots=FOLDER} it also saves the screen in
     * both themes.
     */
    void looksAt(String screen) {
        int width = page.viewportSize().width;
        Assertions.assertEquals(width, page.evaluate("document.documentElement.scrollWidth"), screen + "'s width");
        String folder = System.getProperty("screenshots");
        if (folder != null) {
            for (ColorScheme scheme : List.of(ColorScheme.DARK, ColorScheme.LIGHT)) {
                page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
                String name = screen + "-" + width + "-" + scheme.name().toLowerCase(Locale.ROOT) + ".png";
                page.screenshot(new Page.ScreenshotOptions()
                        .setAnimations(ScreenshotAnimations.DISABLED)
                        .setPath(Path.of(folder, name)));
            }
        }
    }

    /** Closes the browser, and returns the errors that were not expected. */
    List<String> leave() {
        page.context().close();
        return errors.stream()
                .filter(error -> expectedErrors.stream().noneMatch(error::contains))
                .toList();
    }

    private boolean pause() {
        page.waitForTimeout(50);
        return false;
    }
}
