/** Durak for two, with throwing in and without transfers. Start at {@link dev.cellwar.rules.durak.Durak}. */
package dev.cellwar.rules.durak;
