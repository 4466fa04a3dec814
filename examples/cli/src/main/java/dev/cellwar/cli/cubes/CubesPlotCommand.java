package dev.cellwar.cli.cubes;

import dev.cellwar.audit.Charts;
import dev.cellwar.audit.Report;
import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.ExitCode;
import dev.cellwar.cli.setup.EncodingFlag;
import dev.cellwar.core.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "plot", description = "Draws an audit's report as SVG charts, and lists their files.")
final class CubesPlotCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--json", paramLabel = "FILE", description = "A JSON report.")
    @Nullable
    Path json;

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description = "A CSV report. With --json, it is used only if that lacks a summary or games.")
    @Nullable
    Path csv;

    @Option(names = "--out-dir", paramLabel = "DIR", description = "The folder for the charts (reports/charts).")
    Path folder = Path.of("reports", "charts");

    @Mixin
    EncodingFlag encoding = new EncodingFlag();

    @Spec
    CommandSpec spec = CommandSpec.create();

    CubesPlotCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (!spec.parent().commandLine().getParseResult().matchedOptions().isEmpty()) {
            throw new BadInputException("the audit's flags do not go with plot; run cubes first, and then cubes plot");
        }
        Report report = load();
        report.warnings().forEach(console::warn);
        List<Path> charts = Charts.write(report, folder);
        if (charts.isEmpty()) {
            throw new BadInputException((csv != null ? csv : json) + ": has no games and no figures by player to draw");
        }
        charts.forEach(chart -> console.println(chart.toString()));
        return ExitCode.SUCCESS;
    }

    private Report load() throws IOException {
        if (json != null) {
            return csv == null
                    ? Report.loadJson(json, encoding.get(), game -> {})
                    : Report.load(json, csv, encoding.get());
        }
        if (csv == null) {
            throw new BadInputException("cubes plot needs a report: give --json FILE or --csv FILE");
        }
        return Report.loadCsv(csv, encoding.get(), game -> {});
    }
}
