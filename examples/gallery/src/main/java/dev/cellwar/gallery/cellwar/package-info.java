/** Units for CellWar. */
package dev.cellwar.gallery.cellwar;
