/** CellWar's own bots, which play from a seat's view alone. Internal: not exported. */
package dev.cellwar.rules.cellwar.bots;
