package dev.cellwar.server.seabattle;

/**
 * A player who is ready for a match.
 *
 * @param fleet the move that places its ships, as JSON
 */
record WaitingPlayer(ClientIdentity identity, String name, String fleet) {}
