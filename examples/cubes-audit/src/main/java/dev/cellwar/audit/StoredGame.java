package dev.cellwar.audit;

import java.util.Map;

/** One game of a report, of either kind. */
public sealed interface StoredGame permits Game, LegacyGame {
    /** Returns its number in the report, from 1. */
    long number();

    /** Returns the winner's name. */
    String winner();

    /** Returns each player's final total, by name. */
    Map<String, Integer> scores();

    /** Returns the number of turns. */
    int turns();

    /** Returns the number of rolls. */
    int rolls();

    /** Returns the number of busts. */
    int fouls();

    /** Returns the number of strikes. */
    int strikes();
}
