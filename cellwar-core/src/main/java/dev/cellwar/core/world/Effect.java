package dev.cellwar.core.world;

import dev.cellwar.core.json.JsonForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that lasts some rounds, on an entity or on cells. It changes in place.
 *
 * @param <T> the rule set's class of entity types
 */
public final class Effect<T extends EntityType> implements JsonForm<Record> {
    private final EffectType type;
    private final Sighting<T> source;
    private final @Nullable Entity<T> bearer;
    private final @Nullable Area cells;
    private long power;
    private int age;
    private boolean ended;
    /** Replaced and never changed, so that copies can share it. */
    private List<Tag> felt = List.of();

    Effect(EffectType type, Sighting<T> source, @Nullable Entity<T> bearer, @Nullable Area cells, long power) {
        this.type = type;
        this.source = source;
        this.bearer = bearer;
        this.cells = cells;
        this.power = power;
    }

    /** Returns this active effect as it is in a copy of its world. */
    Effect<T> copyInto(World<T> world) {
        Effect<T> copy = new Effect<>(type, source, bearer == null ? null : world.entity(bearer.id()), cells, power);
        copy.age = age;
        copy.felt = felt;
        return copy;
    }

    /** Returns what kind of effect it is. */
    public EffectType type() {
        return type;
    }

    /** Returns the entity that caused it, as it was then. It may have died since. */
    public Sighting<T> source() {
        return source;
    }

    /** Returns the entity that it is on, or null if it is on cells. */
    public @Nullable Entity<T> bearer() {
        return bearer;
    }

    /** Returns its cells, or those that its bearer is on now. */
    public Area area() {
        return bearer == null ? Objects.requireNonNull(cells) : bearer.area();
    }

    /** Returns how strong it is, in a measure that is up to its type. */
    public long power() {
        return power;
    }

    /** Changes how strong it is. */
    public void setPower(long power) {
        this.power = power;
    }

    /** Returns how many times it has worked. */
    public int age() {
        return age;
    }

    /** Returns how many times it will still work. */
    public int roundsLeft() {
        return isActive() ? type.rounds() - age : 0;
    }

    /** Returns whether an event with a tag that it reacts to has reached it since it last worked. */
    public boolean felt(Tag tag) {
        return felt.contains(tag);
    }

    /** Returns false once its rounds are used up, it has been ended, or its bearer has died. */
    public boolean isActive() {
        return !ended && age < type.rounds() && (bearer == null || bearer.isAlive());
    }

    /** Ends it early. */
    public void end() {
        ended = true;
    }

    @Override
    public Record jsonForm() {
        record Form(
                String type,
                Sighting<?> source,
                Optional<Integer> bearer,
                Area area,
                long power,
                int age,
                List<Tag> felt) {}
        return new Form(type.id(), source, Optional.ofNullable(bearer).map(Entity::id), area(), power, age, felt);
    }

    /** Notes those of an event's tags that it reacts to, and returns whether there are any. */
    boolean noteTags(List<Tag> tags) {
        boolean reacts = false;
        for (Tag tag : type.reactsTo()) {
            if (tags.contains(tag) || tag.equals(Tag.ANY)) {
                reacts = true;
                if (!felt(tag)) {
                    felt = new ArrayList<>(felt);
                    felt.add(tag);
                }
            }
        }
        return reacts;
    }

    void finishRound() {
        age++;
        felt = List.of();
    }
}
