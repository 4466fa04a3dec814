package dev.cellwar.server.browser;

import dev.cellwar.core.RuleSet;
import dev.cellwar.presentation.Guard;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.host.SizeLimits;

/** Holds replays and battles to the server's limits. */
record ServerGuard(Host host) implements Guard {
    @Override
    public void enter(RuleSet<?, ?, ?> rules) {
        host.plugins().requireSound(rules);
        host.plugins().enter(rules);
    }

    @Override
    public void checkUnits(int units) {
        host.sizes().checkUnits(units);
    }

    @Override
    public void checkDraws(long draws) {
        if (draws > SizeLimits.MOST_DRAWS) {
            throw RefusalCode.TOO_LARGE.because(
                    "the battle needs more than the limit of " + SizeLimits.MOST_DRAWS + " draws of chance");
        }
    }

    @Override
    public void checkView(Object view) {
        host.sizes().checkView(view);
    }
}
