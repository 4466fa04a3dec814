/** The bots {@code basic} and {@code strong}, and what they and a search can infer about a hidden fleet. */
package dev.cellwar.rules.seabattle.bots;
