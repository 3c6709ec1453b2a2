package dev.tactus.scenarios.cli;

import dev.tactus.scenarios.JsonSession;
import dev.tactus.scenarios.ScenarioLoader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.OptionalLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "drive",
        description =
                "Let another program reset, step and read a scenario, by JSON lines on standard input and output.")
final class DriveCommand extends Subcommand {
    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Override
    public Integer call() throws IOException {
        ScenarioLoader loader = options.loader(this);
        long ticks = options.ticksOr(-1);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        try (JsonSession session =
                new JsonSession(loader, ticks < 0 ? OptionalLong.empty() : OptionalLong.of(ticks), options::applyTo)) {
            // Asking for an error sends what has been printed.
            while (!out().checkError()) {
                String line = requests.readLine();
                if (line == null) break;
                if (!line.isBlank()) print(session.answer(line));
            }
        }
        return 0;
    }
}
