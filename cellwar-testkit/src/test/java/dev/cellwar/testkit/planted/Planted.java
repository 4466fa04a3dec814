package dev.cellwar.testkit.planted;

import dev.cellwar.core.RuleSet;
import dev.cellwar.testkit.Law;

/** A fault in a game, the law that must catch it, and part of what it must say. */
record Planted(String fault, Law law, String says, RuleSet<?, ?, ?> rules) {
    static Planted leak(String fault, String says, RuleSet<?, ?, ?> rules) {
        return new Planted(fault, Law.DISCREET, says, rules);
    }

    @Override
    public String toString() {
        return rules.id() + ": " + fault;
    }
}
