/** Sets, rows and decks of cards, packed into bits so that the rules need not know how. */
package dev.cellwar.rules.durak.cards;
