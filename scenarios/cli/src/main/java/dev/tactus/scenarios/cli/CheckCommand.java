package dev.tactus.scenarios.cli;

import dev.tactus.ecs.World;
import dev.tactus.scenarios.Scenario;
import dev.tactus.scenarios.formats.text.Numbers;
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
        Scenario scenario = options.load(this);
        try (World world = options.newWorld(scenario)) {
            print(
                    "%s: ok, %s, %s",
                    scenario.name(),
                    Numbers.count(world.entityCount(), "entity"),
                    Numbers.count(options.ticksOr(scenario.ticks()), "tick"));

            if (schedule) out().print(world.schedule());
        }
        return 0;
    }
}
