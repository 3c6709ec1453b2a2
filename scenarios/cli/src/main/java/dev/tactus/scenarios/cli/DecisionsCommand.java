package dev.tactus.scenarios.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.tactus.components.decision.Ability;
import dev.tactus.components.decision.Decisions;
import dev.tactus.components.decision.Mind;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.scenarios.DecisionFiles;
import dev.tactus.scenarios.Scenario;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.text.Spreadsheets;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "decisions", description = "Print how likely each action of each prefab is, as CSV.")
final class DecisionsCommand extends Subcommand {
    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Option(
            names = "--export",
            paramLabel = "F.json",
            description = "Write the scenario's decisions to a file that others can import.")
    private @Nullable Path exportFile;

    @Override
    public Integer call() throws IOException {
        Scenario scenario = options.load(this);
        try (World world = options.newWorld(scenario)) {
            if (!world.types().contains(Mind.TYPE)) {
                throw new BadInputException(
                        Place.of(scenario.name()), "this scenario has no decisions; add \"decisions\" under plugins");
            }
            Decisions decisions = world.read(Decisions.RESOURCE);
            if (exportFile != null) {
                options.outputs(scenario.files())
                        .open(exportFile, "the export")
                        .write(file -> DecisionFiles.write(decisions, file));
            }
            CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out());
            csv.writeRecord("prefab", "relation", "target", "action", "probability");
            scenario.prefabs().stream()
                    .filter(prefab -> prefab.types().contains(Mind.TYPE))
                    .forEach(prefab -> write(prefab, decisions, csv));
            csv.flush();
        }
        return 0;
    }

    private static void write(Prefab prefab, Decisions decisions, CsvWriter csv) {
        Set<String> abilities = prefab.values().stream()
                .filter(Ability.class::isInstance)
                .map(value -> ((Ability) value).name().name())
                .collect(Collectors.toSet());
        BiConsumer<String, String> table = (relation, target) -> decisions
                .probabilities(relation, abilities, target.equals("seen"))
                .forEach((action, share) -> csv.writeRecord(
                        Stream.of(prefab.name().name(), relation, target, action, Numbers.exact(share.floatValue()))
                                .map(Spreadsheets::asText)
                                .toList()));
        List<String> own = decisions
                .personalities()
                .get(prefab.valueOf(Mind.TYPE).personality().name());
        for (String relation : own == null ? decisions.relations().keySet() : new LinkedHashSet<>(own)) {
            table.accept(relation, "seen");
            table.accept(relation, "hidden");
        }
        table.accept("", "none");
    }
}
