/** Solves games of two seats in which nothing is hidden, on their graphs of positions. */
package dev.cellwar.lab.solving.exact;
