package dev.cellwar.server.seabattle;

import dev.cellwar.server.host.Host;
import dev.cellwar.server.web.Throttle;

/** What every connection shares. */
record SeaBattleServices(
        Host host,
        OnlinePlayers online,
        FleetParser fleetParser,
        Lobby lobby,
        BattleStore battles,
        Chat chat,
        Throttle newMatches,
        Throttle optionSets) {}
