package dev.cellwar.rules.cellwar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.world.Entity;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginUnitTest {
    /** Blows everything up when it stays, and is faulty when attacked. */
    public static final class Bomb implements UnitPlugin {
        @Override
        public UnitType unit() {
            return UnitType.named("bomb")
                    .abilities(UnitAbility.stay(
                            "explode", bomb -> bomb.world().entities().forEach(Entity::remove)))
                    .repelsAttackers(bomb -> {
                        bomb.remove();
                        throw new IllegalStateException("fizzled");
                    });
        }
    }

    @TempDir
    Path jar;

    private Match<CellWarMove, CellWarView> start(String units) throws IOException {
        Path services = Files.createDirectories(jar.resolve("META-INF/services"));
        Files.writeString(services.resolve(UnitPlugin.class.getName()), Bomb.class.getName());
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader withBomb = new URLClassLoader(new URL[] {jar.toUri().toURL()}, usual)) {
            Thread.currentThread().setContextClassLoader(withBomb);
            return Match.start(new CellWar(CellWarOptions.DEFAULT.withUnits(units)), 0);
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    @Test
    void aMatchWithNoUnitsLeftIsDrawn() throws IOException {
        var match = start("1:bomb@0,0");

        match.play(Seat.FIRST, new CellWarMove.Action(1, Direction.STAY));

        assertThat(match.outcome()).contains(Outcome.draw("no units are left"));
    }

    @Test
    void allThatAUnitRemovesIsReportedToItsOwner() throws IOException {
        var match = start("1:bomb@0,0");
        List<Record> heard = new ArrayList<>();
        match.listen(Seat.SECOND, heard::add);

        match.play(Seat.FIRST, new CellWarMove.Action(1, Direction.STAY));

        assertThat(heard).first().isEqualTo(new CellWarEvent.UnitLost(Seat.SECOND, 2, new Position(8, 8)));
    }

    @Test
    void aUnitThatThrowsHalfwayIsNamedAndTheWorldIsAsItWas() throws IOException {
        var match = start("2:bomb@2,1");
        Object before = match.canonicalJson();

        assertThatThrownBy(() -> match.play(Seat.FIRST, new CellWarMove.Action(1, Direction.EAST)))
                .isInstanceOf(PluginException.class)
                .hasMessageStartingWith("unit bomb failed");
        assertThat((Object) match.canonicalJson()).isEqualTo(before);
    }
}
