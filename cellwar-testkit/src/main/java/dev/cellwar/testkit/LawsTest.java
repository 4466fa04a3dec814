package dev.cellwar.testkit;

import dev.cellwar.core.RuleSet;
import net.jqwik.api.Example;

/**
 * Seven tests, one per law. Extend it in a class whose constructor names the rule set:
 *
 * <pre>{@code
 * class PigTest extends LawsTest {
 *     PigTest() {
 *         super(new Pig());
 *     }
 * }
 * }</pre>
 */
public abstract class LawsTest {
    private final Laws laws;

    /** Tests a rule set, under one set of options or several. */
    protected LawsTest(RuleSet<?, ?, ?>... variants) {
        this(Laws.of(variants));
    }

    /** Tests with settings of your own. */
    protected LawsTest(Laws laws) {
        this.laws = laws;
    }

    @Example
    void legal() {
        laws.check(Law.LEGAL);
    }

    @Example
    void atomic() {
        laws.check(Law.ATOMIC);
    }

    @Example
    void live() {
        laws.check(Law.LIVE);
    }

    @Example
    void repeatable() {
        laws.check(Law.REPEATABLE);
    }

    @Example
    void durable() {
        laws.check(Law.DURABLE);
    }

    @Example
    void reversible() {
        laws.check(Law.REVERSIBLE);
    }

    @Example
    void discreet() {
        laws.check(Law.DISCREET);
    }
}
