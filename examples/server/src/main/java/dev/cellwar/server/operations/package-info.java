/** Internal: metrics, threads and periodic work. */
package dev.cellwar.server.operations;
