/**
 * Tactics, a battle that plays itself. This package holds the mechanics, which know no unit: start
 * from {@link dev.cellwar.rules.tactics.Scenario} to run a battle, and from {@link
 * dev.cellwar.rules.tactics.UnitPlugin} to add a unit.
 */
package dev.cellwar.rules.tactics;
