/**
 * Internal: the match host, which knows no game and no protocol. Start at {@link
 * dev.cellwar.server.host.Host}.
 */
package dev.cellwar.server.host;
