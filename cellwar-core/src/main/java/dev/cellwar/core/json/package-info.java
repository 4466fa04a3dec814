/** Moves, views and options as JSON, for hosts that know no game. */
package dev.cellwar.core.json;
