package dev.cellwar.rules.cubes;

/** A sentence for each event. */
final class Narration {
    private Narration() {}

    static String of(CubesEvent event) {
        return "Player " + event.seat() + " " + deed(event) + ".";
    }

    private static String deed(CubesEvent event) {
        if (event instanceof CubesEvent.Rolled rolled) {
            return "rolls " + Dice.spaced(rolled.dice());
        } else if (event instanceof CubesEvent.Held held) {
            return "holds " + held.hold() + " for " + held.points() + (held.strike() ? ", a strike," : "") + " and has "
                    + held.turnPoints() + " in hand";
        } else if (event instanceof CubesEvent.Busted busted) {
            return busted.lost() == 0 ? "busts" : "busts and loses " + busted.lost();
        } else if (event instanceof CubesEvent.Banked banked) {
            return (banked.forced() ? "is out of rolls and banks " : "banks ") + banked.points() + ", for a total of "
                    + banked.total() + (Turn.isBarrel(banked.total()) ? ": on the barrel" : "");
        } else if (event instanceof CubesEvent.FellShort fell) {
            return "is out of rolls on the barrel and loses " + fell.lost();
        }
        return "leaves the table";
    }
}
