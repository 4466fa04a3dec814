/** How a server is set up. */
package dev.cellwar.server.settings;
