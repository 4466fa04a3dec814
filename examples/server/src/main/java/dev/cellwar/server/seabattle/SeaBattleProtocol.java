package dev.cellwar.server.seabattle;

import dev.cellwar.server.seabattle.socketio.SocketIoEndpoint;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.web.Protocol;
import dev.cellwar.server.web.Routes;
import dev.cellwar.server.web.Services;
import dev.cellwar.server.web.Throttle;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Puts the parts of online Sea battle together. */
public final class SeaBattleProtocol implements Protocol {
    private final Services services;
    private @Nullable SocketIoEndpoint endpoint;

    public SeaBattleProtocol(Services services) {
        this.services = services;
    }

    @Override
    public void install(Routes routes) {
        OnlinePlayers online = new OnlinePlayers(services.database());
        FleetParser fleetParser = new FleetParser(services.host());
        BattleStore battles = new BattleStore(services.host(), services.database());
        Lobby lobby = new Lobby(services, online, fleetParser, battles);
        SeaBattleServices shared = new SeaBattleServices(
                services.host(),
                online,
                fleetParser,
                lobby,
                battles,
                routes.newMatches(),
                Throttle.perMinute(services.settings().limit(Limit.MATCHES_PER_MINUTE), "sets of options"));
        services.host().addHooks(BattleStore.PROTOCOL, new BattleHooks(services.database()));
        new SeaBattleRoutes(shared).install(routes);
        services.metrics().gauge("seabattle_online", "Sea battle clients on this server", online::countHere);
        services.workers().every(OnlinePlayers.HEARTBEAT, () -> {
            online.heartbeat();
            lobby.pairRemaining();
        });
        services.workers().every(Duration.ofMinutes(1), lobby::forgetAbsent);
        endpoint = new SocketIoEndpoint(
                services, routes, (connection, auth) -> new ClientEvents(shared, connection, auth));
        endpoint.install();
    }

    @Override
    public void stop() {
        if (endpoint != null) {
            endpoint.stop();
        }
    }
}
