package shim.java.util.concurrent.atomic;

/** For Jackson's buffers, on the engine's one thread. */
public final class AtomicReferenceArray<E> {
    private final Object[] items;

    public AtomicReferenceArray(int size) {
        items = new Object[size];
    }

    @SuppressWarnings("unchecked") // Only set writes them.
    public E get(int index) {
        return (E) items[index];
    }

    public void set(int index, E item) {
        items[index] = item;
    }

    public E getAndSet(int index, E item) {
        E old = get(index);
        set(index, item);
        return old;
    }
}
