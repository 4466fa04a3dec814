package dev.cellwar.wasm.compiler;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** The class loader of one compilation. It knows which classes are ours or a plug-in's, whatever their packages. */
final class GameClasses extends URLClassLoader {
    private static final String SUFFIX = ".class";

    private final TreeSet<String> names = new TreeSet<>();

    GameClasses(List<Archive> classPath, List<Archive> plugins) throws IOException {
        super(new URL[0], GameClasses.class.getClassLoader());
        for (Archive archive : classPath) {
            archive.names().stream()
                    .filter(name -> name.matches("dev/cellwar/(?!wasm/(compiler|runtime)/).*"))
                    .forEach(names::add);
        }
        for (Archive plugin : plugins) {
            Path path = plugin.path();
            addURL(path.toUri().toURL());
            names.addAll(plugin.names());
        }
    }

    List<Class<?>> all() {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : names) {
            // Descriptors and META-INF have a hyphen in their names.
            if (name.endsWith(SUFFIX) && !name.contains("-")) {
                try {
                    classes.add(loadClass(
                            name.substring(0, name.length() - SUFFIX.length()).replace('/', '.')));
                } catch (ClassNotFoundException | NoClassDefFoundError e) {
                    // It needs a jar that is not here. If the engine needs it in turn, TeaVM says so.
                }
            }
        }
        return classes;
    }
}
