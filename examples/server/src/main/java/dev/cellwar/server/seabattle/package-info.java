/**
 * Sea battle over Socket.IO. All that outlasts a connection is in the database: a change there wakes the
 * sessions that it concerns, on every server, and each reads what is new and tells its client.
 */
package dev.cellwar.server.seabattle;
