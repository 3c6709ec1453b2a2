package dev.tactus.scenarios.internal.cli;

import dev.tactus.scenarios.internal.bind.Catalog;
import dev.tactus.scenarios.internal.bind.Schema;
import dev.tactus.scenarios.internal.text.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "schema", description = "Print the JSON Schema of scenario files, for editors.")
final class SchemaCommand extends Subcommand {
    @Mixin
    private PluginOptions plugins = new PluginOptions();

    @Override
    public Integer call() {
        print(Json.indented(Schema.of(new Catalog(plugins.load()))));
        return 0;
    }
}
