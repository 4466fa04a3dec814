package dev.cellwar.testkit;

import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Over all the games of one check: which parts of the state {@code secrets} varied, and which hidden ones it did not. */
final class Coverage {
    /** Something in these parts is hidden from the viewer, and so far none of them has been varied for it. */
    record Gap(Seat viewer, Set<String> parts, int moves, LawViolation violation) {}

    private static final int MOST_LISTED = 30;

    private final Set<String> seen = new TreeSet<>();
    private final Map<Seat, Set<String>> varied = new EnumMap<>(Seat.class);
    private final Map<Seat, Set<String>> untold = new EnumMap<>(Seat.class);
    private final Map<List<?>, Gap> gaps = new HashMap<>();

    private @Nullable Coverage views;

    /** Returns the same record for the parts of the other seats' views. */
    Coverage ofViews() {
        if (views == null) {
            views = new Coverage();
        }
        return views;
    }

    void addSeen(Set<String> parts) {
        seen.addAll(parts);
    }

    void addVaried(Seat viewer, Set<String> parts) {
        variedFor(viewer).addAll(parts);
        seen.addAll(parts);
    }

    private Set<String> variedFor(Seat viewer) {
        return varied.computeIfAbsent(viewer, any -> new TreeSet<>());
    }

    /** Notes parts that went two ways without the viewer seeing or hearing it. */
    void addUntold(Seat viewer, Set<String> parts) {
        untold.computeIfAbsent(viewer, any -> new TreeSet<>()).addAll(parts);
    }

    /** A guess also fills in what the seat was told and its view does not recall, which is no secret. */
    private boolean isUntold(Gap gap) {
        Set<String> parts = untold.getOrDefault(gap.viewer, Set.of());
        return gap.parts.isEmpty() || gap.parts.stream().anyMatch(part -> StateParts.overlaps(part, parts));
    }

    boolean hasVaried() {
        return varied.values().stream().anyMatch(parts -> !parts.isEmpty());
    }

    boolean hasVariedAny(Seat viewer, Set<String> parts) {
        return parts.stream().anyMatch(part -> StateParts.overlaps(part, variedFor(viewer)));
    }

    /** Returns whether a game this short already shows the gap. */
    boolean hasGap(Seat viewer, Set<String> parts, int moves) {
        Gap known = gaps.get(List.of(viewer, parts));
        return known != null && known.moves <= moves;
    }

    void addGap(Gap gap) {
        gaps.put(List.of(gap.viewer, gap.parts), gap);
    }

    /** Returns the shortest game with a gap that no later game closed. */
    Optional<LawViolation> openGap() {
        return gaps.values().stream()
                .filter(gap -> isUntold(gap) && !hasVariedAny(gap.viewer, gap.parts))
                .min(Comparator.comparingInt(Gap::moves)
                        .thenComparing(Gap::viewer)
                        .thenComparing(gap -> gap.parts.toString()))
                .map(Gap::violation)
                .or(() -> views == null ? Optional.empty() : views.openGap());
    }

    List<String> describe() {
        Set<String> changed = new TreeSet<>();
        varied.values().forEach(changed::addAll);
        // A list that was empty at times says nothing that its items do not.
        List<String> leaves = seen.stream()
                .filter(part -> seen.stream().noneMatch(other -> other.startsWith(part + "/")))
                .toList();
        List<String> others = new ArrayList<>(leaves);
        others.removeIf(part -> changed.stream().anyMatch(outer -> StateParts.isWithin(part, outer)));
        List<String> secret = new ArrayList<>(leaves);
        secret.removeAll(others);
        return List.of(
                "varied as secret: " + outline(secret, others),
                "never varied, so taken as public: " + outline(others, secret));
    }

    /** Cuts each path as short as it can be without taking in one of the others. */
    static String outline(Collection<String> parts, Collection<String> others) {
        Set<String> outline = new TreeSet<>();
        for (String part : parts) {
            int end = part.indexOf('/', 1);
            while (end >= 0 && isShared(part.substring(0, end), others)) {
                end = part.indexOf('/', end + 1);
            }
            outline.add(part.isEmpty() ? "the whole state" : end < 0 ? part : part.substring(0, end));
        }
        String listed = String.join(", ", outline.stream().limit(MOST_LISTED).toList());
        return outline.isEmpty()
                ? "nothing"
                : listed + (outline.size() > MOST_LISTED ? " and " + (outline.size() - MOST_LISTED) + " more" : "");
    }

    private static boolean isShared(String outer, Collection<String> others) {
        return others.stream().anyMatch(other -> StateParts.isWithin(other, outer));
    }
}
