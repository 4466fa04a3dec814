/** The bots {@code basic} and {@code strong}, and the endgame search. */
package dev.cellwar.rules.durak.bots;
