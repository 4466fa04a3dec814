package dev.cellwar.server;

import dev.cellwar.server.arena.ArenaRoutes;
import dev.cellwar.server.browser.BrowserRoutes;
import dev.cellwar.server.cellwar.CellWarRoutes;
import dev.cellwar.server.matches.MatchRoutes;
import dev.cellwar.server.matches.SpectatorRoutes;
import dev.cellwar.server.seabattle.SeaBattleProtocol;
import dev.cellwar.server.web.OperatorRoutes;
import dev.cellwar.server.web.Protocol;
import dev.cellwar.server.web.Services;
import java.util.ArrayList;
import java.util.List;

/** Everything that a server speaks. */
final class Protocols {
    private Protocols() {}

    static List<Protocol> protocols(Services services) {
        List<Protocol> protocols = new ArrayList<>();
        protocols.add(new OperatorRoutes(services));
        protocols.add(new MatchRoutes(services));
        protocols.add(new SpectatorRoutes(services));
        protocols.add(new ArenaRoutes(services));
        protocols.add(new BrowserRoutes(services));
        protocols.add(new CellWarRoutes(services));
        protocols.add(new SeaBattleProtocol(services));
        return protocols;
    }
}
