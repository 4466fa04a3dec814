/** The unit laws, for authors of CellWar units: see {@link dev.cellwar.testkit.cellwar.UnitLaws}. */
package dev.cellwar.testkit.cellwar;
