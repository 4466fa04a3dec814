/** CellWar, a fog-of-war wargame for 2 to 8 players. Start from {@link dev.cellwar.rules.cellwar.CellWar}. */
package dev.cellwar.rules.cellwar;
