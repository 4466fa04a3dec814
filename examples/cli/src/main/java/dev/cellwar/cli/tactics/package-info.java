/** The {@code tactics} command: runs a scenario file. Internal: no part of the API. */
package dev.cellwar.cli.tactics;
