/** Throws a unit of Tactics into generated battles, and checks the laws that every unit must obey. */
package dev.cellwar.testkit.tactics;
