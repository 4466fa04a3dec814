package dev.cellwar.core.learning;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Observation;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A game in a learner's terms: moves are numbered actions, and a view is a tensor of values from 0 to 1. It is handed
 * only what one seat knows. It is immutable, and serves many matches on many threads. A fault in making or
 * filling one is a {@link PluginException}.
 *
 * <pre>{@code
 * encoder.encode(observation.view(), seat, tensor);
 * encoder.mask(observation, mask);
 * match.play(seat, encoder.move(observation.view(), action));
 * }</pre>
 *
 * @param <M> a move
 * @param <V> a view
 */
public abstract class Encoder<M, V> {
    /** Stands for the number of a move that has none. */
    public static final int NO_ACTION = -1;

    private static final int MOST_VALUES = 1 << 24;

    /** Makes a tensor of a view. */
    @FunctionalInterface
    public interface Writer<V> {
        /** Sets values from 0 to 1 in an array of zeros, in which the shape's last index runs fastest. */
        void write(V view, Seat seat, float[] values);
    }

    private final int actions;
    private final List<Integer> shape;
    private final int size;
    private final Writer<V> writer;

    /** For games whose numbering depends on the view. There may be up to 16,777,216 actions, and as many values. */
    protected Encoder(long actions, List<Integer> shape, Writer<V> writer) {
        this.actions = requireCount("actions", actions);
        this.shape = List.copyOf(shape);
        this.writer = writer;
        size = this.shape.stream().reduce(1, (count, side) -> requireCount("values", (long) count * side));
    }

    private static int requireCount(String what, long count) {
        if (count < 1 || count > MOST_VALUES) {
            throw new BadInputException("an encoder has from 1 to " + MOST_VALUES + " " + what + ", not " + count);
        }
        return (int) count;
    }

    /** Returns a rule set's usual encoder, or throws a {@link BadInputException} if it is not {@link Encodable}. */
    public static <M, V> Encoder<M, V> of(RuleSet<?, M, V> rules) {
        return made(rules, encodable(rules)::encoder);
    }

    /** Returns one of a rule set's other encoders, or throws a {@link BadInputException}. */
    public static <M, V> Encoder<M, V> of(RuleSet<?, M, V> rules, String name) {
        Map<String, Encoder<M, V>> others = made(rules, encodable(rules)::otherEncoders);
        Encoder<M, V> encoder = others.get(name);
        if (encoder == null) {
            throw new BadInputException(rules.id() + " has no encoder named " + BadInputException.quote(name)
                    + "; besides the usual one it has "
                    + (others.isEmpty() ? "none" : String.join(", ", new TreeSet<>(others.keySet()))));
        }
        return encoder;
    }

    private static <T> T made(RuleSet<?, ?, ?> rules, Supplier<T> making) {
        try {
            return Objects.requireNonNull(making.get(), "it is null");
        } catch (BadInputException | PluginException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new PluginException("the encoder of " + rules.id(), e);
        }
    }

    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    private static <M, V> Encodable<M, V> encodable(RuleSet<?, M, V> rules) {
        if (!(rules instanceof Encodable)) {
            throw new BadInputException(rules.id() + " cannot be learnt, since it does not implement Encodable");
        }
        return (Encodable<M, V>) rules;
    }

    /** Returns an encoder that numbers each move by its place in a list of all that can ever be legal. */
    public static <M, V> Encoder<M, V> listing(List<? extends M> everyMove, List<Integer> shape, Writer<V> writer) {
        return new ListEncoder<>(everyMove, shape, writer);
    }

    /**
     * Returns an encoder of listed moves whose flat tensor follows from the view's own parts. Those may be piles,
     * hidden values, seats, booleans, enums, numbers and characters, in records, lists, strings and optionals. The
     * layout is found by playing a thousand random moves, the same ones each time, so keep the encoder. A form of a part
     * that they miss, such as a rare record of a sealed interface, is an error when it comes.
     *
     * <p>A pile gives its size, the things known in it and what the others could be; a row also gives its top, and if
     * any seat sees it, its first 16 places. A number n gives 1/2 + n / (2|n| + 20), and a character its
     * lowest eight bits. Seats, and values for each seat, are counted from the viewer, whose own number comes first.
     * An optional, or a list whose length changes, gives its length and its last items: as many as it was seen to
     * have, up to 64.
     */
    public static <M, V> Encoder<M, V> derived(RuleSet<?, M, V> rules, List<? extends M> everyMove) {
        return derived(rules, everyMove, view -> view);
    }

    /** Derives the tensor from what a function makes of the view, for views with maps, sets or needless parts. */
    public static <M, V> Encoder<M, V> derived(
            RuleSet<?, M, V> rules, List<? extends M> everyMove, Function<V, ?> parts) {
        return DerivedTensor.encoder(rules, everyMove, parts);
    }

    /** Returns how many actions there are. They are numbered from 0. */
    public final int actions() {
        return actions;
    }

    /** Returns the tensor's sides, such as planes, rows and columns. */
    public final List<Integer> shape() {
        return shape;
    }

    /** Returns how many values the tensor has. */
    public final int size() {
        return size;
    }

    /** Puts the tensor of a seat's view at the buffer's position, and moves that on by {@link #size}. */
    public final void encode(V view, Seat seat, FloatBuffer into) {
        float[] values = new float[size];
        try {
            writer.write(view, seat, values);
        } catch (RuntimeException e) {
            throw new PluginException("the encoder's tensor", e);
        }
        into.put(values);
    }

    /**
     * Puts a byte for each action at the buffer's position, and moves that on by {@link #actions}: 1 if the action is
     * legal, and otherwise 0. All are 0 for a seat that may not act.
     */
    public final void mask(Observation<M, V> observation, ByteBuffer into) {
        byte[] mask = new byte[actions];
        if (observation.mayAct()) {
            try {
                markLegal(observation, mask);
            } catch (PluginException e) {
                throw e;
            } catch (RuntimeException e) {
                throw new PluginException("the encoder's mask", e);
            }
        }
        into.put(mask);
    }

    /** Sets each legal action to 1, for a seat that may act. By default those are the actions of its listed moves. */
    protected void markLegal(Observation<M, V> observation, byte[] mask) {
        V view = observation.view();
        for (M move : observation.moves()) {
            int action = action(view, move);
            if (action != NO_ACTION) {
                mask[action] = 1;
            } else if (observation.listsAllMoves()) {
                throw new IllegalStateException("the encoder has no action for the legal move " + move
                        + "; list every move that can ever be legal, as in Encoder.derived(this, everyMove)");
            }
        }
    }

    /** Returns a legal move's action, or {@link #NO_ACTION} where moves are too many to list and this one has none. */
    public abstract int action(V view, M move);

    /** Returns the move of an action in the mask, unless it is only the beginning of one: see {@link #after}. */
    public abstract M move(V view, int action);

    /**
     * If an action in the mask only begins a move, returns the encoder that remembers it and takes the seat's next
     * action, with the same shape and number of actions. Nothing is played until then. Most encoders never do this.
     */
    public Optional<Encoder<M, V>> after(V view, int action) {
        return Optional.empty();
    }
}
