/** One new unit for Tactics and one for CellWar, each a file and a service entry. */
package dev.cellwar.examples.units;
