/**
 * The syntax of a scenario file: from bytes to lines, and from lines to commands with numbers. Internal: not exported.
 */
package dev.cellwar.rules.tactics.scenario;
