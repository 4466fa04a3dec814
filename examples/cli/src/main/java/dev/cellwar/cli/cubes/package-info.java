/** The {@code cubes} and {@code cubes plot} commands, over the audit's API. Internal: no part of the API. */
package dev.cellwar.cli.cubes;
