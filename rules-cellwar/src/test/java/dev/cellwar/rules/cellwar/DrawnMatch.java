package dev.cellwar.rules.cellwar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.cellwar.core.Departure;
import dev.cellwar.core.Match;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A match set up from a drawn board, for tests that read like the rules. */
record DrawnMatch(Match<CellWarMove, CellWarView> match) {
    static final Seat BLUE = Seat.FIRST;
    static final Seat RED = Seat.SECOND;
    static final Seat GREEN = Seat.THIRD;

    private static final Map<Character, String> TYPES = Map.of('I', "infantry", 'F', "fortification", 'A', "factory");

    static DrawnMatch position(String board) {
        List<List<String>> rows = cells(board);
        StringBuilder units = new StringBuilder();
        int players = 2;
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).size(); x++) {
                String cell = rows.get(y).get(x);
                if (!cell.equals(".")) {
                    players = Math.max(players, cell.charAt(0) - '0');
                    units.append(" " + cell.charAt(0) + ":" + TYPES.get(cell.charAt(1)) + cell.substring(2) + "@" + x
                            + "," + y);
                }
            }
        }
        return new DrawnMatch(Match.start(
                new CellWar(new CellWarOptions(rows.get(0).size(), rows.size(), players, null, units.toString())), 0));
    }

    private static List<List<String>> cells(String board) {
        return board.lines().map(row -> List.of(row.strip().split(" +"))).toList();
    }

    CellWarMove.Action action(int x, int y, Direction direction) {
        return new CellWarMove.Action(match.reveal().tile(new Position(x, y)).unitId(), direction);
    }

    DrawnMatch play(int x, int y, Direction direction) {
        match.play(match.toAct(), action(x, y, direction));
        return this;
    }

    DrawnMatch endTurn() {
        match.play(match.toAct(), CellWarMove.END_TURN);
        return this;
    }

    DrawnMatch leave(Seat seat) {
        match.leave(seat, Departure.LEFT);
        return this;
    }

    CellWarView view(Seat seat) {
        return match.observe(seat).view();
    }

    /** Tries a move that must be refused and change nothing, and returns the code. */
    String refusal(Seat seat, CellWarMove move) {
        Object before = match.canonicalJson();
        RefusedException refused = catchThrowableOfType(RefusedException.class, () -> match.play(seat, move));
        assertThat((Object) match.canonicalJson()).isEqualTo(before);
        return refused.refusal().code();
    }

    DrawnMatch hasBoard(String board) {
        assertThat(drawn(match.reveal())).isEqualTo(cells(board));
        return this;
    }

    /** Compares what a seat knows: "?" is fog, and a remembered cell is in brackets. */
    DrawnMatch shows(Seat seat, String board) {
        assertThat(drawn(view(seat))).isEqualTo(cells(board));
        return this;
    }

    static String label(CellWarView.Unit unit) {
        return unit.owner().toString() + unit.unitType();
    }

    private static List<List<String>> drawn(CellWarView view) {
        List<CellWarView.Unit> units = new ArrayList<>(view.myUnits());
        units.addAll(view.otherUnits());
        return view.tiles().stream()
                .map(row -> row.stream().map(tile -> drawn(tile, units)).toList())
                .toList();
    }

    private static String drawn(Tile tile, List<CellWarView.Unit> units) {
        String contents = tile.unitId() == 0
                ? "."
                : units.stream()
                        .filter(unit -> unit.id() == tile.unitId())
                        .map(DrawnMatch::label)
                        .findFirst()
                        .orElseThrow();
        return tile.knowledge() == Tile.Knowledge.FOG ? "?" : tile.isVisible() ? contents : "(" + contents + ")";
    }
}
