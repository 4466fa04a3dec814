/** The league and the tuner of Durak. */
package dev.cellwar.benchmarks.league.durak;
