/** The commands that play many matches between bots: {@code simulate}, {@code tournament}, {@code sweep} and {@code merge}. Internal: no part of the API. */
package dev.cellwar.cli.simulate;
