package dev.cellwar.server.seabattle.socketio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.json.Json;
import dev.cellwar.testkit.Mutator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PacketFuzzTest {
    private static final String SHOT = "217[\"set-step\",{\"x\":1,\"y\":2}]";

    @Test
    void anEventHasANameAPayloadAndTheNumberOfItsAcknowledgement() {
        assertThat(Packet.parse(SHOT))
                .isEqualTo(new Packet.Event("set-step", Json.parse("{\"x\":1,\"y\":2}"), Optional.of("17")));
    }

    @Test
    void anyTextIsAPacketOrBadInput() {
        List<String> samples = List.of("0", "0/admin,{\"pid\":\"00\"}", "1", SHOT, "2/,[\"history\"]");

        new Mutator(1).fuzzText(samples, Integer.getInteger("fuzz.rounds", 5_000), Packet::parse);
    }
}
