package dev.tactus.perf.internal.cli;

import dev.tactus.perf.internal.bench.Referee;
import dev.tactus.perf.internal.bench.Result;
import dev.tactus.perf.internal.bench.Suites;
import dev.tactus.perf.internal.work.Case;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.internal.cli.Subcommand;
import dev.tactus.scenarios.internal.text.Json;
import dev.tactus.scenarios.internal.text.Numbers;
import dev.tactus.scenarios.internal.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bench",
        description = "Time Tactus beside its peers with JMH. The speedup is the peer's time over ours.")
final class BenchCommand extends Subcommand {
    @Parameters(paramLabel = "SUITE", description = "ecs, path, ik, net or batch.")
    private String suite = "";

    @Option(names = "--quick", description = "Take a few seconds a case, for rougher figures.")
    private boolean quick;

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "For path: a folder of .map and .map.scen files. The default is generated maps.")
    private String data = "";

    @Option(names = "--case", paramLabel = "NAME", description = "Run only this case. Repeatable.")
    private List<String> only = new ArrayList<>();

    @Override
    public Integer call() {
        List<Case> cases = Suites.cases(suite, data);
        List<String> names = cases.stream().map(Case::name).toList();
        for (String name : only) {
            if (!names.contains(name)) {

                throw new BadInputException(
                        Place.of("--case " + name), "there is no such case" + Spelling.hint(name, names));
            }
        }
        Referee referee = new Referee(suite, data, quick, this::note);
        List<Result> results = cases.stream()
                .filter(each -> only.isEmpty() || only.contains(each.name()))
                .flatMap(each -> referee.compare(each).stream())
                .toList();
        if (json) {

            print(Json.line(Json.object(
                    "results", results.stream().map(BenchCommand::asJson).toList())));
        } else {
            printTable(results);
        }
        return 0;
    }

    private void printTable(List<Result> results) {
        String row = "%-18s %-10s %12s %12s %9s %12s";
        print(row, "case", "peer", "tactus ns", "peer ns", "speedup", "tactus a ms");
        for (Result result : results) {
            print(
                    row,
                    result.name(),
                    result.peer(),
                    Numbers.brief(result.ourNanos()),
                    Numbers.brief(result.peerNanos()),
                    Numbers.brief(result.speedup()) + "x",
                    Numbers.brief(result.ourRate()));
        }
    }

    private static Map<String, Object> asJson(Result result) {
        return Json.object(
                "case",
                result.name(),
                "peer",
                result.peer(),
                "speedup",
                result.speedup(),
                "tactusNanos",
                result.ourNanos(),
                "peerNanos",
                result.peerNanos(),
                "tactusPerMillisecond",
                result.ourRate());
    }
}
