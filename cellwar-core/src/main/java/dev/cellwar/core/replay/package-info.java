/** Saving and loading matches as MessagePack or JSON. */
package dev.cellwar.core.replay;
