/** The bot interface, and the bots that play any rule set. */
package dev.cellwar.core.bots;
