/** Internal: CellWar's own HTTP and WebSocket protocol, which existing clients speak. */
package dev.cellwar.server.cellwar;
