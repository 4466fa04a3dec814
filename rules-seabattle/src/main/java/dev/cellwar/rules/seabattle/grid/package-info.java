/** The geometry of a board and its ships, and sets of cells packed into bits. */
package dev.cellwar.rules.seabattle.grid;
