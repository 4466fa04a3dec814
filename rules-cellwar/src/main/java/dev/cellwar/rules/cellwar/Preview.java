package dev.cellwar.rules.cellwar;

import java.util.List;

/**
 * What an action would do, as unit ids.
 *
 * @param destroyed the units and neutral things that would die or be captured
 * @param broken the enemy Fortifications that would become Infantry
 * @param blocked the player's Factories that would lose their last empty neighbour
 */
public record Preview(List<Integer> destroyed, List<Integer> broken, List<Integer> blocked) {}
