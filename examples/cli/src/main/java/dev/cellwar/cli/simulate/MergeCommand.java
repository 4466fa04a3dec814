package dev.cellwar.cli.simulate;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.ExitCode;
import dev.cellwar.cli.setup.TextFile;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.Json;
import dev.cellwar.lab.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "merge", description = "Adds up the --json results of one simulation, tournament or sweep.")
public final class MergeCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Results of different ranges of games.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--json", description = "Prints the results as JSON.")
    boolean json;

    @Option(names = "--report", paramLabel = "FILE", description = "Writes a web page with tables and charts.")
    @Nullable
    Path report;

    @Option(names = "--csv", paramLabel = "FILE", description = "Writes a sweep's figures, a row for each point.")
    @Nullable
    Path csv;

    public MergeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Results sum = add(null, files.get(0));
        for (Path file : files.subList(1, files.size())) {
            sum = add(sum, file);
        }
        for (Path file : files) {
            refuseToReplace(file, report);
            refuseToReplace(file, csv);
        }
        Output output = new Output(console, json, report, csv);
        output.checkFiles();
        output.write(sum);
        return ExitCode.SUCCESS;
    }

    private static void refuseToReplace(Path input, @Nullable Path output) throws IOException {
        if (output != null && Files.exists(output) && Files.isSameFile(input, output)) {
            throw new BadInputException(output + " holds results to be merged; write to another file");
        }
    }

    private static Results add(@Nullable Results sum, Path file) {
        String text = TextFile.read(file);
        try {
            Results results = Results.read(Json.parse(text));
            return sum == null ? results : sum.plus(results);
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }
}
