/**
 * The truth of a small game: its size, its value and a strategy, best responses, and the laws at every position.
 * Start from {@link dev.cellwar.lab.solving.Analysis}.
 */
package dev.cellwar.lab.solving;
