/** Internal: the Durak bot arena, with its logins, pairing pool, series and standings. */
package dev.cellwar.server.arena;
