/** Solves games of two seats in which nothing is hidden, on their graphs of positions. Internal: no part of the API. */
package dev.cellwar.lab.solving.exact;
