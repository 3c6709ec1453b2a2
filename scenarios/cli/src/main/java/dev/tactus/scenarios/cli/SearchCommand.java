package dev.tactus.scenarios.cli;

import dev.tactus.scenarios.Search;
import dev.tactus.scenarios.SearchResult;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "search",
        description = "Find the setting with the best mean of a metric, and confirm it on fresh seeds.")
final class SearchCommand extends StudyCommand {
    private static final Pattern CONSTRAINT = Pattern.compile("(.+?)([<>])=(.+)");

    @Mixin
    private VaryOptions vary = new VaryOptions();

    @Option(names = "--maximize", paramLabel = "METRIC", description = "Look for the highest mean.")
    private @Nullable String highest;

    @Option(names = "--minimize", paramLabel = "METRIC", description = "Look for the lowest mean.")
    private @Nullable String lowest;

    @Option(names = "--target", paramLabel = "METRIC=X", description = "Look for the mean nearest to X.")
    private @Nullable String target;

    @Option(
            names = "--require",
            paramLabel = "METRIC<=X",
            description = "A bound on a metric's mean, with <= or >=, in quotes. Repeatable.")
    private List<String> constraints = new ArrayList<>();

    @Override
    public Integer call() throws InterruptedException {
        Search search = configured(Search.of(options.loader(this)));
        vary.forEachRange(search::vary);
        if (vary.budget != null) search.budget(vary.budget);
        if (highest != null) search.maximize(highest);
        if (lowest != null) search.minimize(lowest);
        if (target != null) {
            Map.Entry<String, String> aim = keyAndValue("--target", target, "METRIC=X, as in --target lives=10");
            search.target(aim.getKey(), number("--target", target, aim.getValue()));
        }
        constraints.forEach(text -> require(text, search));
        SearchResult result = search.onValidated(read -> options.outputs(read).reserveResults(vary.folder))
                .run(vary.folder);
        return vary.report(result.text(), result.json(), result.passed(), out());
    }

    private static void require(String text, Search search) {
        Matcher parts = CONSTRAINT.matcher(text);
        if (!parts.matches()) {
            throw new BadInputException(
                    Place.of("--require " + text),
                    "expected METRIC<=X or METRIC>=X, in quotes, as in --require 'lives>=5'");
        }
        double bound = number("--require", text, parts.group(3).strip());
        if (parts.group(2).equals("<")) search.atMost(parts.group(1).strip(), bound);
        else search.atLeast(parts.group(1).strip(), bound);
    }
}
