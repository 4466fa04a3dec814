/** The {@code cellwar} command line: a host that knows rule sets only through the public API. */
package dev.cellwar.cli;
