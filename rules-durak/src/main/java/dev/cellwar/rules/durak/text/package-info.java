/** Durak at a terminal: the table drawn, events in words, and typed moves. */
package dev.cellwar.rules.durak.text;
