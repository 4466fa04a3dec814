/**
 * The game server. Its API is {@link dev.cellwar.server.GameServer} and the package {@link
 * dev.cellwar.server.settings}; every other package under this one is internal.
 */
package dev.cellwar.server;
