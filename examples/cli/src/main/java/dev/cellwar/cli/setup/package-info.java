/** The flags that commands share, and the rules and players that they make. Internal: no part of the API. */
package dev.cellwar.cli.setup;
