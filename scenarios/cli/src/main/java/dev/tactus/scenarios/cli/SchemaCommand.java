package dev.tactus.scenarios.cli;

import dev.tactus.scenarios.definition.bind.PluginCatalog;
import dev.tactus.scenarios.definition.bind.ScenarioSchema;
import dev.tactus.scenarios.formats.text.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "schema", description = "Print the JSON Schema of scenario files, for editors.")
final class SchemaCommand extends Subcommand {
    @Mixin
    private PluginOptions plugins = new PluginOptions();

    @Override
    public Integer call() {
        print(Json.indented(ScenarioSchema.of(new PluginCatalog(plugins.load()))));
        return 0;
    }
}
