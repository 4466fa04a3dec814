/** The bots {@code basic} and {@code strong}, and the networks, inference and endgame search that the latter uses. */
package dev.cellwar.rules.durak.bots;
