/** Whole fleets: which are legal, how one is placed automatically, and how one is read from a drawing. */
package dev.cellwar.rules.seabattle.fleet;
