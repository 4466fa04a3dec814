/** Entities, abilities and effects on a grid, with fog of war. */
package dev.cellwar.core.world;
