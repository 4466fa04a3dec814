package dev.cellwar.core.world;

import dev.cellwar.core.json.JsonForm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The effects in one world, oldest first. The rule set says when they work, and what they do.
 *
 * @param <T> the rule set's class of entity types
 */
public final class Effects<T extends EntityType> implements JsonForm<List<Effect<T>>> {
    // These lists hold inactive effects too, until the end of the round.
    private final List<Effect<T>> oldestFirst = new ArrayList<>();
    private final Map<Entity<T>, List<Effect<T>>> byBearer = new HashMap<>();
    /** Made when first needed in a round. */
    private @Nullable CellEffectIndex<T> onCells;

    private boolean anyReactsOnCells;

    Effects() {}

    Effects(World<T> world, Effects<T> original) {
        original.all().forEach(effect -> add(effect.copyInto(world)));
    }

    /** Puts an effect on an entity. Effects stack, and end with their bearer. */
    public Effect<T> add(EffectType type, Entity<T> source, Entity<T> bearer, long power) {
        return add(new Effect<>(type, source.sighting(), bearer, null, power));
    }

    /** Puts an effect on cells. It blocks nothing. */
    public Effect<T> add(EffectType type, Entity<T> source, Area cells, long power) {
        return add(new Effect<>(type, source.sighting(), null, cells, power));
    }

    /** Returns the active effects. */
    public List<Effect<T>> all() {
        return active(oldestFirst);
    }

    /** Returns the active effects on an entity. */
    public List<Effect<T>> on(Entity<T> bearer) {
        return active(byBearer.getOrDefault(bearer, List.of()));
    }

    /** Returns the active effects on the cells that an entity takes or is over. */
    public List<Effect<T>> under(Entity<T> entity) {
        if (onCells == null) {
            onCells = new CellEffectIndex<>();
            oldestFirst.stream().filter(effect -> effect.bearer() == null).forEachOrdered(onCells::add);
        }
        return onCells.under(entity);
    }

    /**
     * Tells of an event that befell an entity. Each effect that {@linkplain EffectType#reactsTo reacts
     * to} one of its tags {@linkplain Effect#felt feels} it: first those on the entity, then those on
     * its cells.
     *
     * @return the effects that felt it, in that order
     */
    public List<Effect<T>> announce(Entity<T> subject, List<Tag> tags) {
        List<Effect<T>> reached = new ArrayList<>();
        for (Effect<T> effect : byBearer.getOrDefault(subject, List.of())) {
            if (effect.isActive() && effect.noteTags(tags)) {
                reached.add(effect);
            }
        }
        if (anyReactsOnCells) {
            under(subject).stream().filter(effect -> effect.noteTags(tags)).forEachOrdered(reached::add);
        }
        return reached;
    }

    /** Lets each effect work once, oldest first, and ages it. One that is added meanwhile waits for the next round. */
    public void runRound(Consumer<Effect<T>> work) {
        for (int i = 0, count = oldestFirst.size(); i < count; i++) {
            Effect<T> effect = oldestFirst.get(i);
            if (effect.isActive()) {
                work.accept(effect);
                effect.finishRound();
            }
        }
        removeInactive();
    }

    @Override
    public List<Effect<T>> jsonForm() {
        return all();
    }

    private Effect<T> add(Effect<T> effect) {
        oldestFirst.add(effect);
        Entity<T> bearer = effect.bearer();
        if (bearer != null) {
            byBearer.computeIfAbsent(bearer, unused -> new ArrayList<>()).add(effect);
        } else {
            anyReactsOnCells |= !effect.type().reactsTo().isEmpty();
            if (onCells != null) {
                onCells.add(effect);
            }
        }
        return effect;
    }

    private void removeInactive() {
        Set<Entity<T>> cleaned = new HashSet<>();
        for (Effect<T> effect : oldestFirst) {
            Entity<T> bearer = effect.bearer();
            if (bearer != null && !effect.isActive() && cleaned.add(bearer)) {
                byBearer.computeIfPresent(
                        bearer, (unused, onBearer) -> dropInactive(onBearer).isEmpty() ? null : onBearer);
            }
        }
        dropInactive(oldestFirst);
        onCells = null;
    }

    private List<Effect<T>> dropInactive(List<Effect<T>> effects) {
        effects.removeIf(effect -> !effect.isActive());
        return effects;
    }

    private List<Effect<T>> active(List<Effect<T>> effects) {
        return effects.isEmpty()
                ? List.of()
                : effects.stream().filter(Effect::isActive).toList();
    }
}
