package dev.cellwar.lab;

import dev.cellwar.core.Seat;
import java.util.List;
import java.util.Map;

/**
 * One game of an experiment. An experiment of the same kind with just these players, values and seed has the same
 * game under the same number.
 *
 * @param table the table of a tournament or the point of a sweep, from 0
 * @param number its number at that table, from 0
 * @param seed the table's seed
 * @param players the names of the players at the table, in the order of entry
 * @param seating for each seat, the index of its player in that list
 * @param values what a sweep has set, by key
 */
public record GameId(
        int table, long number, long seed, List<String> players, List<Integer> seating, Map<String, String> values) {
    /** Returns the name of the player in a seat. */
    public String playerIn(Seat seat) {
        return players.get(seating.get(seat.index()));
    }
}
