/** The {@code play} command: one match in the terminal. Internal: no part of the API. */
package dev.cellwar.cli.play;
