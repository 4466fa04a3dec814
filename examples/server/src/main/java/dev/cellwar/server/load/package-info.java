/** Internal: the load benchmark. */
package dev.cellwar.server.load;
