package dev.cellwar.lab.solving;

import dev.cellwar.testkit.LawViolation;
import java.util.List;

/**
 * What an exhaustive check went through, and what it found.
 *
 * @param positions the reachable positions
 * @param steps the ways from one to the next, by a move or a step and its draws, and the set-ups
 * @param pairs the comparisons of positions that a seat cannot, or must not, tell apart
 * @param omissions what could not be gone through, each as a sentence
 * @param violations for each broken law, the first place found, which is among the nearest to the start
 */
public record CheckReport(
        int positions, int steps, long pairs, List<String> omissions, List<LawViolation> violations) {}
