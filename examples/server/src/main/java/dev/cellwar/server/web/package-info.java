/** Internal: the port that all protocols share, and the limits that apply to all of them. */
package dev.cellwar.server.web;
