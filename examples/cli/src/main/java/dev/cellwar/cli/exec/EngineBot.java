package dev.cellwar.cli.exec;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.lab.ForfeitException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** An {@link Engine} in one seat of one match. */
final class EngineBot<M, V> extends ProgramBot<M, V> {
    private final Engine engine;
    private final Seat seat;
    private final Consumer<Engine> giveBack;
    private final List<Record> heard = new ArrayList<>();

    EngineBot(Engine engine, Match<M, V> match, Seat seat, long seed, Consumer<Engine> giveBack) {
        super(match);
        this.engine = engine;
        this.seat = seat;
        this.giveBack = giveBack;
        // The match was set up unwatched, so a copy tells what has happened so far.
        var unused = Match.resume(match.rules(), match.log(), ChanceSource.scripted(), event -> {
            if (event.audience().contains(seat)) {
                heard.add(event.fact());
            }
        });
        match.listen(seat, heard::add);
        ObjectNode start = JsonNodeFactory.instance
                .objectNode()
                .put("type", "start")
                .put("rules", match.rules().id());
        start.set("options", Options.of(match.rules()));
        start.put("seats", match.rules().seats()).put("seat", seat.number()).put("seed", shown(seed));
        engine.begin(start.toString());
    }

    @Override
    String exchange(ObjectNode state) {
        return engine.exchange(withEvents(state));
    }

    private String withEvents(ObjectNode line) {
        ArrayNode events = line.putArray("events");
        heard.forEach(fact -> events.add(Json.tagged(fact)));
        heard.clear();
        return line.toString();
    }

    @Override
    ForfeitException forfeit(String reason) {
        return engine.forfeit(reason);
    }

    @Override
    void finish() {
        if (match.departed().contains(seat)) {
            engine.close();
            return;
        }
        try {
            ObjectNode end = JsonNodeFactory.instance.objectNode().put("type", "end");
            end.set("outcome", Json.tree(match.outcome().orElse(Outcome.unfinished("the match was stopped"))));
            end.set("scores", Json.tree(match.scores()));
            engine.end(withEvents(end));
        } finally {
            giveBack.accept(engine);
        }
    }
}
