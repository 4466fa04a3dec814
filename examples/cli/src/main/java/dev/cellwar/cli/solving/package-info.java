/** The commands that walk a whole game: {@code explore}, {@code solve} and {@code check --exhaustive}. Internal: no part of the API. */
package dev.cellwar.cli.solving;
