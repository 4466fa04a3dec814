/** Dice Thousand at a terminal: the score sheet and dice drawn, events in words, and typed moves. */
package dev.cellwar.rules.cubes.text;
