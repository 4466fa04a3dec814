package dev.cellwar.examples.pig;

import dev.cellwar.testkit.LawsTest;

class PigTest extends LawsTest {
    PigTest() {
        super(new Pig());
    }
}
