/** The {@code replay} command, and the recording of matches to files. Internal: no part of the API. */
package dev.cellwar.cli.replay;
