/** Eight games, one file each. */
package dev.cellwar.gallery.games;
