/** Sea battle: two hidden fleets, and shots at them. Start from {@link dev.cellwar.rules.seabattle.SeaBattle}. */
package dev.cellwar.rules.seabattle;
