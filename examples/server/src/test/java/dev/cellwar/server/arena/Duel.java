package dev.cellwar.server.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.server.fixtures.Client;
import java.util.List;

/** Two players that have been paired. */
record Duel(ArenaPlayer first, ArenaPlayer second) {
    /** The length of a game of plain moves: six cards and the whole deck are led and taken. */
    static final int MOVES = 60;

    static Duel begin(Client server, String first, String second) {
        return begin(ArenaPlayer.enter(server, first), ArenaPlayer.enter(server, second));
    }

    static Duel begin(ArenaPlayer first, ArenaPlayer second) {
        assertThat(first.games()).isEmpty();
        assertThat(second.game()).isEqualTo(first.game());
        return new Duel(first, second);
    }

    Duel via(Client server) {
        return new Duel(first.via(server), second.via(server));
    }

    List<ArenaPlayer> both() {
        return List.of(first, second);
    }

    ArenaPlayer mover(String game) {
        return first.state(game).get("actions_available").isEmpty() ? second : first;
    }

    ArenaPlayer other(ArenaPlayer one) {
        return one.equals(first) ? second : first;
    }

    /** Leads the lowest card, and takes whatever is led. */
    static String plainMove(JsonNode state) {
        return state.at("/game_field/field_cards").isEmpty()
                ? "action=put&card=" + state.at("/game_field/cards/0").textValue()
                : "action=take";
    }

    /** Makes one move, and returns whether the game goes on. */
    boolean move(String game) {
        ArenaPlayer mover = mover(game);
        JsonNode reply = mover.act(game, plainMove(mover.state(game)));
        assertThat(reply.get("action_accepted").booleanValue()).as("%s", reply).isTrue();
        return !isOver(reply);
    }

    /** Plays out the present game, and returns its id. */
    String finishGame() {
        String game = first.game();
        boolean goesOn = true;
        while (goesOn) {
            goesOn = move(game);
        }
        return game;
    }

    static boolean isOver(JsonNode state) {
        return state.at("/game_state/status").textValue().equals("gameover");
    }
}
