/**
 * Tactics in a terminal: the drawn battle, and events as sentences. Internal: not exported.
 */
package dev.cellwar.rules.tactics.text;
