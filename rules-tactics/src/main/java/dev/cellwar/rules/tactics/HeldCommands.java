package dev.cellwar.rules.tactics;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The commands of a scenario that are held back, by the round at whose end they run. */
final class HeldCommands {
    private final NavigableMap<Long, List<Consumer<Round>>> byRound = new TreeMap<>();
    private final Set<Long> reservedIds = new HashSet<>();

    /** Returns a copy that later additions leave alone. */
    HeldCommands copy() {
        HeldCommands copy = new HeldCommands();
        byRound.forEach((round, commands) -> copy.byRound.put(round, List.copyOf(commands)));
        copy.reservedIds.addAll(reservedIds);
        return copy;
    }

    void add(long round, Consumer<Round> command) {
        byRound.computeIfAbsent(round, unused -> new ArrayList<>()).add(command);
    }

    /** Keeps the id of a unit that a held command will place from the units that others spawn meanwhile. */
    void reserveId(long id) {
        reservedIds.add(id);
    }

    boolean reservesId(long id) {
        return reservedIds.contains(id);
    }

    boolean remainAfter(int round) {
        return !byRound.isEmpty() && byRound.lastKey() > round;
    }

    void runDue(Round round) {
        for (Consumer<Round> command : byRound.getOrDefault((long) round.number(), List.of())) {
            command.accept(round);
            round.waves().settle();
            round.markActive();
        }
    }
}
