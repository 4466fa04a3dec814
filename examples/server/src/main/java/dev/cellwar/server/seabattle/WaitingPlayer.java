package dev.cellwar.server.seabattle;

import java.util.Optional;

/**
 * A player who is ready for a match.
 *
 * @param fleet the move that places its ships, as JSON
 * @param creator the digest of its address, unless it has waited since before those were kept
 */
record WaitingPlayer(ClientIdentity identity, String name, String fleet, Optional<String> creator) {}
