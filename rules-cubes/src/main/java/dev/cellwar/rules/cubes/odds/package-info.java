/** Exact chances: of each roll, of a turn and a game under a strategy, and the solver of best play. */
package dev.cellwar.rules.cubes.odds;
