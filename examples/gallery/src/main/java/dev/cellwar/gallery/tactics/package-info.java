/** Units and scenario commands for Tactics. */
package dev.cellwar.gallery.tactics;
