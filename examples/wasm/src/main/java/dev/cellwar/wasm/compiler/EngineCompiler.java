package dev.cellwar.wasm.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Registry;
import dev.cellwar.presentation.RulesSummary;
import dev.cellwar.wasm.Main;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Writes an engine to a folder, with any plug-ins in it. */
public final class EngineCompiler {
    private static final String BINARY = "cellwar.wasm";
    private static final String NOTICES = "NOTICES.txt";
    private static final List<String> SCRIPTS = List.of("cellwar.js", "cellwar.d.ts", "channel.js", "worker.js");
    private static final int CALLERS_SHOWN = 6;

    private EngineCompiler() {}

    /** Takes the folder, and then the plug-ins' jars or folders of classes. */
    public static void main(String[] args) throws TeaVMToolException {
        try {
            List<Archive> plugins = archives(List.of(args).subList(1, args.length));
            write(Path.of(args[0]), plugins);
        } catch (BadInputException | PluginException | IOException e) {
            System.err.println("error: " + (e instanceof IOException ? e : e.getMessage()));
            System.exit(2);
        }
    }

    private static List<Archive> archives(List<String> paths) throws IOException {
        List<Archive> archives = new ArrayList<>();
        for (String path : paths) {
            archives.add(Archive.of(Path.of(path)));
        }
        return archives;
    }

    private static void write(Path folder, List<Archive> plugins) throws IOException, TeaVMToolException {
        List<Archive> classPath =
                archives(List.of(System.getProperty("java.class.path").split(File.pathSeparator)));
        if (Files.isRegularFile(folder)) {
            throw new BadInputException(folder + ": is a file, not a folder");
        }
        try (GameClasses classes = new GameClasses(classPath, plugins)) {
            Thread.currentThread().setContextClassLoader(classes);
            // The JVM names a plug-in that clashes or cannot load, and sooner.
            Registry.ruleSets().all().forEach(RulesSummary::of);
            Files.createDirectories(folder);
            compile(
                    folder,
                    classes,
                    Stream.concat(classPath.stream(), plugins.stream()).toList());
        }
        for (String script : SCRIPTS) {
            Files.write(folder.resolve(script), resource("/engine/" + script));
        }
        Files.writeString(folder.resolve(NOTICES), notices(classPath, plugins));
    }

    private static void compile(Path folder, GameClasses classes, List<Archive> archives)
            throws IOException, TeaVMToolException {
        Fingerprint inputs = new Fingerprint(archives);
        if (inputs.isIn(folder.resolve(BINARY))) {
            return;
        }
        Path draft = folder.resolve("draft-" + BINARY);
        TeaVMTool tool = new TeaVMTool();
        tool.setClassLoader(classes);
        tool.setClassPath(
                archives.stream().map(archive -> archive.path().toFile()).toList());
        tool.setMainClass(Main.class.getName());
        tool.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
        tool.setTargetDirectory(folder.toFile());
        tool.setTargetFileName(draft.getFileName().toString());
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.setObfuscated(true);
        // Otherwise a null or a bad index stops the engine, where the JVM throws.
        tool.setStrict(true);
        try {
            tool.generate();
            List<Problem> problems = tool.getProblemProvider().getSevereProblems();
            if (!problems.isEmpty()) {
                throw new BadInputException("some code cannot run in a browser:" + describe(problems, tool));
            }
            inputs.addTo(draft);
            Files.move(draft, folder.resolve(BINARY), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static String describe(List<Problem> problems, TeaVMTool tool) {
        StringBuilder all = new StringBuilder();
        for (Problem problem : problems) {
            DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
            problem.render(text);
            StringBuilder callers = new StringBuilder(text.getText());
            TeaVMProblemRenderer.renderCallStack(
                    tool.getDependencyInfo().getCallGraph(), problem.getLocation(), callers);
            callers.toString()
                    .lines()
                    .limit(CALLERS_SHOWN)
                    .forEach(line -> all.append('\n').append(line));
        }
        return all.toString();
    }

    /** Jackson and the plug-ins bring their licences in their jars. The others' are in our own text. */
    private static String notices(List<Archive> classPath, List<Archive> plugins) throws IOException {
        Set<String> texts = new LinkedHashSet<>(List.of(new String(resource("notices.txt"), UTF_8)));
        Stream<Archive> jackson = classPath.stream()
                .filter(archive -> archive.path().getFileName().toString().matches("jackson-(core|databind)-.*"));
        for (Archive archive : Stream.concat(jackson, plugins.stream()).toList()) {
            for (String name : archive.names()) {
                if (name.matches("(META-INF/)?[^/]*(LICEN[CS]E|NOTICE)[^/]*")) {
                    texts.add(new String(archive.read(name), UTF_8));
                }
            }
        }
        return String.join("\n" + "-".repeat(80) + "\n\n", texts);
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream file = EngineCompiler.class.getResourceAsStream(name)) {
            return file.readAllBytes();
        }
    }
}
