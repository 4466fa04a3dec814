/**
 * Internal: the match host, which knows no game and no protocol. Start at {@link
 * dev.cellwar.server.host.Host}.
 *
 * <p>A match does one task at a time, on one thread, and requests that wait for it hold none. A bot thinks on a
 * snapshot, so its match still answers. Work is kept apart by its weight:
 *
 * <ul>
 *   <li>Ordinary matches share 96 threads.
 *   <li>Those with over 500 units, a view of over 20,000 values or a last call of over 250 ms have a thread for every
 *       two processors.
 *   <li>Bots have three tiers: up to 50 ms of processor time, up to 1 s, and longer. A search that outgrows its tier
 *       starts again in the next.
 *   <li>Matches without seats take one light and one heavy step at a time.
 *   <li>The journal for a new socket gets its match's turn for 20 ms, and then a copy on threads of their own, for
 *       players and for spectators.
 *   <li>Spectators share one view of a match, and have a thread and a memory budget of their own.
 *   <li>Replay frames and battles have three tiers: up to 0.5 s, up to 3 s, and longer. A job ends about a second after
 *       its client has closed the connection.
 * </ul>
 */
package dev.cellwar.server.host;
