package dev.tactus.scenarios.cli;

import dev.tactus.scenarios.cli.reference.Reference;
import dev.tactus.scenarios.formats.text.Spelling;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Say what a component, an event, an input or a metric is, with its fields.")
final class ExplainCommand extends Subcommand {
    @Parameters(
            paramLabel = "NAME",
            arity = "0..1",
            description = "Such as walker or overlapRate. Without it, all are printed.")
    private String name = "";

    @Mixin
    private PluginOptions plugins = new PluginOptions();

    @Override
    public Integer call() {
        List<Reference.Entry> all = new Reference(plugins.load()).entries();
        List<Reference.Entry> wanted = all.stream()
                .filter(entry -> name.isEmpty()
                        || entry.name().equalsIgnoreCase(name)
                        || entry.fullName().equals(name))
                .toList();
        if (wanted.isEmpty()) {
            throw new BadInputException(
                    Place.of(name),
                    "no plugin has anything of this name"
                            + Spelling.hint(
                                    name,
                                    all.stream()
                                            .map(Reference.Entry::name)
                                            .distinct()
                                            .toList()));
        }
        out().append(wanted.stream()
                .map(entry -> "## " + entry.name() + "\n\n" + entry.text())
                .collect(Collectors.joining("\n")));
        return 0;
    }
}
