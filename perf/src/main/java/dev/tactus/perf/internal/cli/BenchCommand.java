package dev.tactus.perf.internal.cli;

import dev.tactus.perf.internal.bench.CaseRunner;
import dev.tactus.perf.internal.bench.Result;
import dev.tactus.perf.internal.bench.ResultTable;
import dev.tactus.perf.internal.bench.Suite;
import dev.tactus.scenarios.cli.CommandOutputs;
import dev.tactus.scenarios.cli.Subcommand;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "bench", description = "Time Tactus beside its peers. The speedup is the peer's time over ours.")
final class BenchCommand extends Subcommand {
    @Parameters(
            paramLabel = "SUITE",
            description = "ecs, path, mesh, ik, net, crowd, models, batch, town, start or all.")
    private String wanted = "";

    @Option(names = "--quick", description = "Take a few seconds a case, for rougher figures.")
    private boolean quick;

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description =
                    "For path: a folder of .map and .map.scen files. The default is generated maps. For mesh: one with levels/X.obj and levels/X.queries.csv.")
    private String data = "";

    @Option(
            names = "--baseline",
            paramLabel = "JAR",
            description = "For crowd, ik, net, start and town: the tactus-perf.jar of another build, as the peer.")
    private String baseline = "";

    @Option(names = "--recast", paramLabel = "PROGRAM", description = "For mesh: the built recast-driver, as the peer.")
    private String recast = "";

    @Option(names = "--case", paramLabel = "NAME", description = "Run only this case. Repeatable.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--write",
            paramLabel = "F.md",
            description = "Put each suite's table between its marks in this page, such as docs/performance.md.")
    private @Nullable Path page;

    @Override
    public Integer call() {
        List<Suite> suites = (wanted.equals("all") ? Suite.NAMES : List.of(wanted))
                .stream().map(name -> Suite.named(name, dataFor(name), recast)).toList();
        check(suites);
        List<Result> all = new ArrayList<>();
        for (Suite suite : suites) {
            List<Result> results = measure(suite);
            all.addAll(results);
            String table = ResultTable.of(suite.name(), results, quick);
            if (page != null) write(page, withTable(page, suite, table));
            if (!json && !results.isEmpty()) {
                print(table);
                out().flush();
            }
        }
        if (json) {
            print(Json.line(Json.object(
                    "results", all.stream().map(BenchCommand::asJson).toList())));
        }
        return 0;
    }

    /** Before anything is timed, so that no figure is lost to a wrong flag. */
    private void check(List<Suite> suites) {
        List<String> names =
                suites.stream().flatMap(suite -> suite.caseNames().stream()).toList();
        for (String name : only) {
            if (!names.contains(name)) {
                throw new BadInputException(
                        Place.of("--case " + name), "there is no such case" + Spelling.hint(name, names));
            }
            if (page != null) {
                throw new BadInputException(
                        Place.of("--case " + name), "a table has all cases; leave this out with --write");
            }
        }
        for (Suite suite : suites) {
            if (page != null) withTable(page, suite, "");
        }
    }

    private List<Result> measure(Suite suite) {
        CaseRunner runner = new CaseRunner(suite.name(), dataFor(suite.name()), quick, this::note);
        List<Result> results = new ArrayList<>();
        suite.cases().stream()
                .filter(each -> isWanted(each.name()))
                .forEach(each -> results.addAll(runner.compare(each)));
        suite.measurements().stream()
                .filter(each -> isWanted(each.name()))
                .forEach(each -> results.add(runner.take(each)));
        return results;
    }

    private String dataFor(String suite) {
        return suite.equals("path") || suite.equals("mesh") ? data : baseline;
    }

    private boolean isWanted(String name) {
        return only.isEmpty() || only.contains(name);
    }

    private static String withTable(Path file, Suite suite, String table) {
        return ResultTable.into(TextFile.read(file, 4).text(), suite.name(), table)
                .orElseThrow(() -> new BadInputException(
                        Place.of(file),
                        "it has no place for the table; add the lines " + ResultTable.markOf(suite.name())
                                + " and <!-- /bench -->"));
    }

    private static void write(Path file, String text) {
        new CommandOutputs(List.of()).open(file, "the page").writeText(text); // All but its tables is kept.
    }

    private static Map<String, Object> asJson(Result result) {
        return Json.object(
                "case",
                result.name(),
                "peer",
                result.peer(),
                "speedup",
                result.speedup(),
                "unit",
                result.unit(),
                "tactus",
                result.ours(),
                "peers",
                result.theirs());
    }
}
