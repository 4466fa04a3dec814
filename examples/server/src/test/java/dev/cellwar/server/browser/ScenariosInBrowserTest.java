package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing that a player does in the editor of Tactics loses a scenario. */
class ScenariosInBrowserTest extends InBrowser {
    private static final String MINE = "CREATE_MAP 3 1\nSPAWN_SWORDSMAN 1 0 0 5 2\nSPAWN_SWORDSMAN 2 1 0 9 9\n";
    private static final String ANOTHER = "CREATE_MAP 2 2\n";
    private static final String BRING_BACK = "Bring back my scenario";
    private static final Pattern EXAMPLE = Pattern.compile("SPAWN_TOWER");

    @Test
    void theExampleAFileAndAReloadKeepTheScenario(@TempDir Path folder) throws IOException {
        Visitor author = writing(MINE);
        assertThat(author.button(BRING_BACK)).isHidden();
        author.page.reload();
        assertThat(author.field("Scenario")).hasValue(MINE);

        author.button("The example").click();
        assertThat(author.field("Scenario")).hasValue(EXAMPLE);
        author.upload(author.button("Load a file"), Files.writeString(folder.resolve("a.txt"), ANOTHER));
        assertThat(author.field("Scenario")).hasValue(ANOTHER);
        author.page.reload();

        author.button(BRING_BACK).click();
        assertThat(author.field("Scenario")).hasValue(MINE);
        author.button(BRING_BACK).click();
        assertThat(author.field("Scenario")).hasValue(ANOTHER);
    }

    @Test
    void editOpensTheScenarioThatWasWatched() {
        Visitor author = writing(MINE);

        author.open("/").onCard("tactics", "Watch a battle").click();
        author.button("Edit the scenario").click();
        assertThat(author.field("Scenario")).hasValue(EXAMPLE);

        author.button(BRING_BACK).click();
        author.button("Watch the battle").click();
        assertThat(author.find(".ending")).hasText("Survivor: Swordsman 2");
        author.button("Edit the scenario").click();
        assertThat(author.field("Scenario")).hasValue(MINE);
    }

    @Test
    void twoTabsKeepAScenarioEach() {
        Visitor author = writing(MINE);
        author.newTab().open("/#/tactics").field("Scenario").fill(ANOTHER);

        author.page.reload();
        assertThat(author.field("Scenario")).hasValue(MINE);
        author.field("Scenario").fill(MINE + "MARCH 1 2 0");
        author.button(BRING_BACK).click();
        assertThat(author.field("Scenario")).hasValue(ANOTHER);
    }

    private Visitor writing(String scenario) {
        Visitor author = visitor().open("/#/tactics");
        author.field("Scenario").fill(scenario);
        return author;
    }
}
