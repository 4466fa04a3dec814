package dev.cellwar.rules.cubes.text;

import dev.cellwar.rules.cubes.CubesEvent;
import dev.cellwar.rules.cubes.Turn;
import java.util.List;
import java.util.stream.Collectors;

/** A sentence for each event. */
public final class Narration {
    private Narration() {}

    public static String of(CubesEvent event) {
        return "Player " + event.seat() + " " + action(event) + ".";
    }

    /** Returns faces as a player would type them, such as "1 1 5". */
    public static String faces(List<Integer> faces) {
        return faces.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    private static String action(CubesEvent event) {
        if (event instanceof CubesEvent.Rolled rolled) {
            return "rolls " + faces(rolled.dice());
        } else if (event instanceof CubesEvent.Held held) {
            return "holds " + held.hold() + " for " + held.points() + (held.strike() ? ", a strike," : "") + " and has "
                    + held.turnPoints() + " in hand";
        } else if (event instanceof CubesEvent.Busted busted) {
            return busted.lost() == 0 ? "busts" : "busts and loses " + busted.lost();
        } else if (event instanceof CubesEvent.Banked banked) {
            return (banked.forced() ? "is out of rolls and banks " : "banks ") + banked.points() + ", for a total of "
                    + banked.total() + (Turn.start(banked.total()).isOnBarrel() ? ": on the barrel" : "");
        } else if (event instanceof CubesEvent.FellShort fell) {
            return "is out of rolls on the barrel and loses " + fell.lost();
        }
        return "leaves the table";
    }
}
