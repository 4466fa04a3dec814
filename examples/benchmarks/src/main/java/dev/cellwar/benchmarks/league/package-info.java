/** Different opponents for each game's strong bot, and the searches that tune it against them. */
package dev.cellwar.benchmarks.league;
