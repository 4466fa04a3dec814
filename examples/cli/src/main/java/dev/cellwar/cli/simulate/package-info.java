/** The {@code simulate} command: many matches between bots, and their win rates. Internal: no part of the API. */
package dev.cellwar.cli.simulate;
