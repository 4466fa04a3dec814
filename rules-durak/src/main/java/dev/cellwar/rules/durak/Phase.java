package dev.cellwar.rules.durak;

/** What a bout is waiting for. */
public enum Phase {
    /** The attacker leads, or with every card beaten adds one or ends the bout. */
    ATTACKING,
    /** The defender beats the last card or takes. */
    DEFENDING,
    /** The defender is taking, and the attacker adds a card or ends the bout. */
    THROWING_IN,
    /** The match has ended. */
    OVER
}
