package dev.tactus.scenarios.cli;

import dev.tactus.scenarios.Library;
import dev.tactus.scenarios.Scenario;
import picocli.CommandLine.Command;

@Command(name = "list", description = "List the library's scenarios.")
final class ListCommand extends Subcommand {
    @Override
    public Integer call() {
        for (String name : Library.names()) {
            print("%-12s %s", name, Scenario.fromLibrary(name).load().description());
        }
        return 0;
    }
}
