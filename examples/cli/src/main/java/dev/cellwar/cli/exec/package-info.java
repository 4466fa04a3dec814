/** Bots that are programs of their own, and the protocol that they speak. Internal: no part of the API. */
package dev.cellwar.cli.exec;
