package dev.cellwar.wasm;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Seat;
import dev.cellwar.core.replay.Player;
import dev.cellwar.core.replay.Replay;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * What {@code cellwar.js} may ask. It numbers matches and replays itself, and supplies every seed and time, so that the
 * same requests build the same match in another worker.
 */
sealed interface Request {
    record Rules() implements Request {}

    record Start(
            int id,
            String rules,
            JsonNode options,
            BigInteger seed,
            Optional<String> matchId,
            Optional<List<Player>> players,
            long at)
            implements Request {}

    record Load(int id, BigInteger seed, long at) implements Request {}

    record Observe(int id, Optional<Seat> seat, boolean text) implements Request {}

    record Events(int id, Optional<Seat> seat, int from) implements Request {}

    record Play(int id, Seat seat, JsonNode move, long at) implements Request {}

    record Leave(int id, Seat seat, long at) implements Request {}

    record Undo(int id, Optional<Seat> seat) implements Request {}

    record Choose(int id, Seat seat, String bot, BigInteger seed) implements Request {}

    record Hint(int id, Seat seat) implements Request {}

    record Previews(int id, Seat seat, int unitId, Optional<String> vector) implements Request {}

    record Save(int id, Replay.Format format) implements Request {}

    record Open(int id) implements Request {}

    record Frames(int id, int from, Optional<Integer> count, boolean text) implements Request {}

    record Battle(BigInteger seed) implements Request {}

    record Close(int id) implements Request {}
}
