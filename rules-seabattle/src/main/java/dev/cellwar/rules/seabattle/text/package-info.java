/** Sea battle at a terminal: the boards drawn, events in words, and typed cells and ships. */
package dev.cellwar.rules.seabattle.text;
