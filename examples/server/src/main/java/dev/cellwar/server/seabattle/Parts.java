package dev.cellwar.server.seabattle;

import dev.cellwar.server.host.Host;
import dev.cellwar.server.web.Throttle;

/** What every connection shares. */
record Parts(
        Host host,
        Online online,
        Shipwright shipwright,
        Lobby lobby,
        Battles battles,
        Chat chat,
        Throttle newMatches,
        Throttle optionSets) {}
