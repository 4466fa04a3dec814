package shim.java.util;

/** A nested class, by its binary name. */
public interface ServiceLoader$Provider<S> {
    Class<? extends S> type();

    S get();
}
