package dev.tactus.scenarios.internal.cli;

import dev.tactus.ecs.World;
import dev.tactus.scenarios.Scenario;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "check", description = "Validate a scenario without running it.")
final class CheckCommand extends Subcommand {
    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Option(names = "--schedule", description = "Print the systems in running order.")
    private boolean schedule;

    @Override
    public Integer call() {
        Scenario scenario = options.load();
        try (World world = options.newWorld(scenario)) {
            print(
                    "%s: ok, %d entities, %d ticks",
                    scenario.name(), world.entityCount(), options.ticksOr(scenario.ticks()));
            if (schedule) out().print(world.schedule());
        }
        return 0;
    }
}
