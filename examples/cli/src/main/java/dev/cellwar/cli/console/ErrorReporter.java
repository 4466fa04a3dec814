package dev.cellwar.cli.console;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever a command throws into one line on stderr and an exit code. */
public final class ErrorReporter {
    private ErrorReporter() {}

    public static int report(Throwable thrown, Console console) {
        return report(thrown, console, reason -> reason);
    }

    /** Reports a failure with more words around its reason. */
    public static int report(Throwable thrown, Console console, UnaryOperator<String> wording) {
        Throwable failure = thrown;
        while (isWrapper(failure) && failure.getCause() != null) {
            failure = failure.getCause();
        }
        if (failure instanceof Console.ClosedPipe) {
            return ExitCode.SUCCESS;
        }
        if (failure instanceof CancellationException) {
            return ExitCode.FAILED;
        }
        console.printlnErr("error: " + Console.oneLine(wording.apply(explain(failure))));
        if (System.getenv("CELLWAR_DEBUG") != null) {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            console.printlnErr(trace.toString().stripTrailing());
        }
        boolean badInput = failure instanceof BadInputException
                || failure instanceof ParameterException
                || failure instanceof FileSystemException;
        return badInput ? ExitCode.BAD_INPUT : ExitCode.FAILED;
    }

    private static boolean isWrapper(Throwable failure) {
        return failure instanceof ExecutionException
                || failure instanceof UncheckedIOException
                || (failure instanceof ParameterException && failure.getCause() instanceof BadInputException);
    }

    /** Returns the cause in a user's words. */
    private static String explain(Throwable failure) {
        if (failure instanceof UnmatchedArgumentException unmatched) {
            return explainUnmatched(unmatched);
        } else if (failure instanceof ParameterException usage) {
            return usage.getMessage() + helpHint(usage.getCommandLine());
        } else if (failure instanceof FileSystemException file) {
            return file.getFile() + ": " + reason(file);
        } else if (failure instanceof OutOfMemoryError) {
            return "out of memory; allow more with JAVA_OPTS=-Xmx4g, for example";
        } else if (failure instanceof BadInputException
                || failure instanceof PluginException
                || failure instanceof IOException) {
            return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
        }
        return failure + " (CELLWAR_DEBUG=1 shows where)";
    }

    public static String reason(FileSystemException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof FileAlreadyExistsException) {
            return "a file of that name is in the way";
        }
        return Objects.requireNonNullElse(failure.getReason(), "cannot be used");
    }

    private static String explainUnmatched(UnmatchedArgumentException failure) {
        CommandLine command = failure.getCommandLine();
        String word =
                failure.getUnmatched().isEmpty() ? "" : failure.getUnmatched().get(0);
        if (command.getParent() != null && word.matches("--plugin(=.*)?")) {
            return "--plugin goes before the command";
        }
        if (word.startsWith("-")) {
            return "unknown option " + quote(word) + "; choose from "
                    + String.join(
                            ", ",
                            command.getCommandSpec().options().stream()
                                    .filter(option -> !option.hidden())
                                    .map(OptionSpec::longestName)
                                    .toList());
        }
        if (!command.getSubcommands().isEmpty()) {
            return "unknown command " + quote(word) + "; choose from "
                    + String.join(", ", command.getSubcommands().keySet());
        }
        return "unexpected argument " + quote(word) + helpHint(command);
    }

    private static String helpHint(CommandLine command) {
        return "; see " + command.getCommandSpec().qualifiedName() + " --help";
    }
}
