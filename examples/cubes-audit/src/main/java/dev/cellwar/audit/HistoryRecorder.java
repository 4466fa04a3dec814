package dev.cellwar.audit;

import dev.cellwar.core.Event;
import dev.cellwar.rules.cubes.CubesEvent;
import dev.cellwar.rules.cubes.Dice;
import dev.cellwar.rules.cubes.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Listens to a game alone, and keeps its rows. A roll's row begins as a bust's, and later events fill it in. */
final class HistoryRecorder implements Consumer<Event> {
    private final List<HistoryRow> rows = new ArrayList<>();
    private int move;
    private int total;

    List<HistoryRow> rows() {
        return List.copyOf(rows);
    }

    @Override
    public void accept(Event event) {
        Record fact = event.fact();
        if (fact instanceof CubesEvent.Rolled rolled) {
            int step = Turn.ROLLS + 1 - rolled.rollsLeft();
            rows.add(new HistoryRow(++move, step, rolled.dice(), Dice.NONE, 0, total, false));
        } else if (fact instanceof CubesEvent.Held held) {
            replaceLastRow(held.hold(), held.turnPoints(), false);
        } else if (fact instanceof CubesEvent.Banked banked) {
            total = banked.total();
            if (banked.forced()) {
                addEndRow(banked.points(), true);
            } else {
                replaceLastRow(last().hold(), banked.points(), true);
            }
        } else if (fact instanceof CubesEvent.FellShort fell) {
            addEndRow(fell.lost(), false);
        }
    }

    private HistoryRow last() {
        return rows.get(rows.size() - 1);
    }

    private void replaceLastRow(Dice hold, int turnScore, boolean banked) {
        rows.set(rows.size() - 1, new HistoryRow(move, last().step(), last().roll(), hold, turnScore, total, banked));
    }

    private void addEndRow(int turnScore, boolean banked) {
        rows.add(new HistoryRow(move, 0, List.of(), Dice.NONE, turnScore, total, banked));
    }
}
