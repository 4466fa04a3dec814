package dev.cellwar.server.host;

import dev.cellwar.core.Seat;

/** A seat, and the secret that proves it. */
public record SeatToken(Seat playerId, String playerToken) {}
