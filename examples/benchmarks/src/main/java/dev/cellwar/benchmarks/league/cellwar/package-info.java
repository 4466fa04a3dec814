/** The league and the tuner of CellWar. */
package dev.cellwar.benchmarks.league.cellwar;
