/** The league and the tuner of Sea battle. */
package dev.cellwar.benchmarks.league.seabattle;
