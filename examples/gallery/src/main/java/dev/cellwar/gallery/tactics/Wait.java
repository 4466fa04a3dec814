package dev.cellwar.gallery.tactics;

import dev.cellwar.rules.tactics.CommandPlugin;
import dev.cellwar.rules.tactics.Setup;

/** The older edition's command that holds the following ones back for some rounds. */
public final class Wait implements CommandPlugin {
    @Override
    public String usage() {
        return "WAIT rounds";
    }

    @Override
    public void run(Setup setup, long[] fields) {
        setup.holdBack(fields[0]);
    }
}
