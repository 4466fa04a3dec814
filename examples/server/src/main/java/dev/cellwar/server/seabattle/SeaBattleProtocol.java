package dev.cellwar.server.seabattle;

import dev.cellwar.server.seabattle.socketio.SocketIo;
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
    private @Nullable SocketIo endpoint;

    public SeaBattleProtocol(Services services) {
        this.services = services;
    }

    @Override
    public void install(Routes routes) {
        Online online = new Online(services.database());
        Shipwright shipwright = new Shipwright(services.host());
        Battles battles = new Battles(services.host(), services.database());
        Lobby lobby = new Lobby(services, online, shipwright, battles);
        Parts parts = new Parts(
                services.host(),
                online,
                shipwright,
                lobby,
                battles,
                new Chat(services.database(), services.settings().limit(Limit.CHAT_LENGTH)),
                routes.perMinute(Limit.MATCHES_PER_MINUTE, "new matches"),
                new Throttle(
                        services.settings().limit(Limit.MATCHES_PER_MINUTE),
                        Duration.ofMinutes(1),
                        "sets of options a minute"));
        services.host().onEnd(Battles.PROTOCOL, Battles::recordEnd);
        services.metrics().gauge("seabattle_online", "Sea battle clients on this server", online::here);
        services.workers().every(Online.BEAT, () -> {
            online.beat();
            lobby.pairStragglers();
        });
        services.workers().every(Duration.ofMinutes(1), lobby::forgetAbsent);
        endpoint = new SocketIo(services.settings(), (link, auth) -> new Requests(parts, link, auth));
        endpoint.install(routes);
    }

    @Override
    public void stop() {
        if (endpoint != null) {
            endpoint.stop();
        }
    }
}
