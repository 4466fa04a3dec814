/** The commands that walk a whole game: {@code explore}, {@code solve} and {@code check --exhaustive}. */
package dev.cellwar.cli.solving;
