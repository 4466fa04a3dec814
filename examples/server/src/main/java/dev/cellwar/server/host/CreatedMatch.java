package dev.cellwar.server.host;

import dev.cellwar.core.Seat;
import java.util.Map;

/** A new match's id, and a token for each client that was seated with it. */
public record CreatedMatch(String id, Map<Seat, String> tokens) {}
