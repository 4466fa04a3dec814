package dev.cellwar.server.seabattle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.web.Throttle;

/** What every connection shares. */
record SeaBattleServices(
        Host host,
        OnlinePlayers online,
        FleetParser fleetParser,
        Lobby lobby,
        BattleStore battles,
        Throttle newMatches,
        Throttle optionSets) {
    /** Finding out whether a fleet fits a board can take a search, so it is rationed as new matches are. */
    SeaBattle rulesIn(JsonNode payload, String client) {
        if (!payload.hasNonNull("options")) {
            return fleetParser.usualRules();
        }
        optionSets.take(client);
        return fleetParser.rules(payload.get("options"));
    }
}
