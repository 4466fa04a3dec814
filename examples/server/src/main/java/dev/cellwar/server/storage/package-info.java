/** Internal: SQLite or PostgreSQL, with group commit and messages between servers. */
package dev.cellwar.server.storage;
