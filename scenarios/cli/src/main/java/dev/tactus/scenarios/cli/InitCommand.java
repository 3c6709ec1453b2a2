package dev.tactus.scenarios.cli;

import dev.tactus.scenarios.Library;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "init", description = "Copy a library scenario into a file of your own.")
final class InitCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "NAME", description = "A name from \"tactus list\".")
    private String name = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "The new file (default NAME.yaml).")
    private @Nullable Path file;

    @Override
    public Integer call() {
        String text = Library.text(name);
        Path target = file == null ? Path.of(name + ".yaml") : file;
        OutputFile output = new CommandOutputs(List.of()).open(target, "the copy");
        if (Files.isRegularFile(target)) {
            throw new BadInputException(Place.of(target), "this file exists, and is left as it is; name another");
        }
        output.writeText(text);
        note("Wrote " + target + ". Edit it, and give it to \"tactus run\".");
        return 0;
    }
}
