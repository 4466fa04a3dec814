package dev.cellwar.lab.solving;

import dev.cellwar.core.Context;
import dev.cellwar.core.Moves;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Status;
import dev.cellwar.core.Stepping;
import java.util.List;
import java.util.Map;

/**
 * A game given as a map. A room is named by who moves in it, 1 or 2, or 0 for a step, and a letter. Each of its doors
 * is the rooms to which it may lead, with equal odds. A room that is not on the map is the first player's score.
 * The state is an array, and the view leaves the letter out.
 */
record Maze(String first, Map<String, List<String>> doors)
        implements RuleSet<char[], Maze.Door, Maze.Dark>, Scoring<char[]>, Stepping<char[]> {
    record Door(int number) {}

    record Dark() {}

    @Override
    public String id() {
        return "maze";
    }

    @Override
    public char[] start(Context context) {
        return first.toCharArray();
    }

    @Override
    public Status status(char[] room) {
        if (!doors.containsKey(new String(room))) {
            return Status.byScores(this, room, "out");
        }
        return room[0] == '0' ? Status.stepping() : Status.turn(Seat.of(room[0] - '0'));
    }

    @Override
    public List<Door> moves(char[] room, Seat seat) {
        return Moves.lazy(doors.getOrDefault(new String(room), List.of()).size(), Door::new);
    }

    @Override
    public char[] apply(char[] room, Seat seat, Door door, Context context) {
        String behind = doors.getOrDefault(new String(room), List.of()).get(door.number);
        return context.pick(List.of(behind.split(" "))).toCharArray();
    }

    @Override
    public char[] step(char[] room, Context context) {
        return apply(room, Seat.FIRST, new Door(0), context);
    }

    @Override
    public Dark view(char[] room, Seat seat) {
        return new Dark();
    }

    @Override
    public Secrets<char[]> secrets() {
        return Secrets.none();
    }

    @Override
    public double score(char[] room, Seat seat) {
        return Integer.parseInt(new String(room)) * (seat == Seat.FIRST ? 1 : -1);
    }

    @Override
    public Range scoreRange() {
        return new Range(-9, 9);
    }
}
