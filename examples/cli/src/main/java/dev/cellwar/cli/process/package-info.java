/** Child processes, the shell, and what happens when a signal ends the program. Internal: no part of the API. */
package dev.cellwar.cli.process;
