/** Numbered moves, masks and tensors for agents that learn, made from one seat's knowledge alone. */
package dev.cellwar.core.learning;
