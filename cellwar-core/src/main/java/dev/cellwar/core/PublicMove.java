package dev.cellwar.core;

/**
 * The fact that {@link Context#announce} tells everybody.
 *
 * @param seat who moved
 * @param move one of the rule set's moves
 */
public record PublicMove(Seat seat, Object move) {}
