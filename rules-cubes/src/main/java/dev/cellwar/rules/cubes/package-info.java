/**
 * Dice Thousand. {@link dev.cellwar.rules.cubes.Cubes} is the rule set, a {@link
 * dev.cellwar.rules.cubes.Strategy} plays it, and {@link dev.cellwar.rules.cubes.Expectation} says how well.
 */
package dev.cellwar.rules.cubes;
