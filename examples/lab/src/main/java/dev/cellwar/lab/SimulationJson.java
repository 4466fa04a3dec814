package dev.cellwar.lab;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.json.Json;
import java.util.List;

/** The figures of a simulation. The components are the keys of its JSON. */
record SimulationJson(
        String rules,
        long seed,
        long games,
        long moves,
        double seconds,
        long gamesPerSecond,
        long movesPerSecond,
        long draws,
        long unfinished,
        List<Row> players,
        List<Double> bySeat) {
    record Row(String name, long wins, long forfeits, Estimate winRate, Estimate score, double meanScore) {}

    static ObjectNode of(Summary all) {
        List<Row> players = all.players().stream()
                .map(player -> new Row(
                        player.name(),
                        player.wins(),
                        player.forfeits(),
                        Estimate.share((double) player.wins(), (double) all.games()),
                        Estimate.share(player.wins() + all.draws() / 2.0, (double) all.games()),
                        player.score().value()))
                .toList();
        return (ObjectNode) Json.tree(new SimulationJson(
                all.rules(),
                all.seed(),
                all.games(),
                all.moves(),
                all.seconds(),
                Math.round(all.games() / all.seconds()),
                Math.round(all.moves() / all.seconds()),
                all.draws(),
                all.unfinished(),
                players,
                all.bySeat().stream().map(Estimate::value).toList()));
    }
}
