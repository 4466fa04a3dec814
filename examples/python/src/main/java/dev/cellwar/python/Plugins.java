package dev.cellwar.python;

import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.Json;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.function.Supplier;

/** The rule sets and bots of this process, to which jars can be added at any time. */
public final class Plugins {
    private static volatile ClassLoader loader = Plugins.class.getClassLoader();
    private static volatile Registry<RuleSet<?, ?, ?>> ruleSets = find(Registry::ruleSets);

    private Plugins() {}

    /** Adds a jar or a folder of classes. One that is faulty changes nothing. */
    public static synchronized void add(String path) throws IOException {
        URLClassLoader wider =
                new URLClassLoader(new URL[] {Path.of(path).toUri().toURL()}, loader);
        ruleSets = find(wider, Registry::ruleSets);
        loader = wider;
    }

    /** Returns the ids of the rule sets. */
    public static String games() {
        return Json.tree(ruleSets.ids()).toString();
    }

    static Registry<RuleSet<?, ?, ?>> ruleSets() {
        return ruleSets;
    }

    /** Runs a look-up that {@code ServiceLoader} may have a part in, on whichever thread Python called from. */
    static <T> T find(Supplier<T> lookUp) {
        return find(loader, lookUp);
    }

    private static <T> T find(ClassLoader within, Supplier<T> lookUp) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(within);
        try {
            return lookUp.get();
        } finally {
            thread.setContextClassLoader(before);
        }
    }
}
