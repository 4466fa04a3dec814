/** The standard streams: questions, text, progress, errors and exit codes. Internal: no part of the API. */
package dev.cellwar.cli.console;
