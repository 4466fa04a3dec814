/** What dice are worth, and which holds and banks are legal. Play and the odds both ask here. */
package dev.cellwar.rules.cubes.scoring;
