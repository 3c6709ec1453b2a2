package dev.tactus.scenarios.cli;

import dev.tactus.scenarios.Sensitivity;
import dev.tactus.scenarios.SensitivityResult;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "sensitivity",
        description = "Rank some params, and the seed, by how much of a metric's variance they explain.")
final class SensitivityCommand extends StudyCommand {
    @Mixin
    private VaryOptions vary = new VaryOptions();

    @Option(
            names = "--metric",
            paramLabel = "METRIC",
            description = "What to explain (default: the file's own metrics). Repeatable.")
    private List<String> metrics = new ArrayList<>();

    @Override
    public Integer call() throws InterruptedException {
        Sensitivity study = configured(Sensitivity.of(options.loader(this)));
        vary.forEachRange(study::vary);
        metrics.forEach(study::metric);
        if (vary.budget != null) study.budget(vary.budget);
        SensitivityResult result = study.onValidated(
                        read -> options.outputs(read).reserveResults(vary.folder))
                .run(vary.folder);
        return vary.report(result.text(), result.json(), result.passed(), out());
    }
}
