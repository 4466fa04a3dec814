/** Internal: the routes that play any rule set. */
package dev.cellwar.server.matches;
