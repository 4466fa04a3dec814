package dev.cellwar.core.replay;

import java.time.Instant;
import java.util.List;

/** What a host adds to a log to make a replay: names, and a time for each entry and for the end. */
record Notes(String matchId, List<Player> players, List<Instant> times, Instant end) {}
