package dev.cellwar.core.replay;

import dev.cellwar.core.Seat;

/**
 * Who sat in a seat.
 *
 * @param playerId the seat
 * @param name any text
 * @param isAi whether it was a program
 */
public record Player(Seat playerId, String name, boolean isAi) {}
