import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.testkit.Laws;
import dev.cellwar.testkit.LawsTest;

/** The laws write and read every game's JSON, and its replays in both encodings. */
class EveryGameTest extends LawsTest {
    EveryGameTest() {
        super(Laws.of(Registry.ruleSets().ids().stream()
                        .map(Registry.ruleSets()::get)
                        .toArray(RuleSet<?, ?, ?>[]::new))
                .games(5)
                .longestGame(40));
    }
}
