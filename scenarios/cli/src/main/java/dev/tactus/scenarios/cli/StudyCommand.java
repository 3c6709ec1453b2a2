package dev.tactus.scenarios.cli;

import dev.tactus.scenarios.Dispatcher;
import dev.tactus.scenarios.Study;
import dev.tactus.scenarios.formats.text.Primitives;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that does many runs, and the flags for how. */
public abstract class StudyCommand extends Subcommand {
    @Mixin
    final ScenarioOptions options = new ScenarioOptions();

    @Option(names = "--jobs", paramLabel = "N", description = "Runs at once (default: one for each core).")
    private @Nullable Integer jobs;

    @Option(names = "--resume", description = "Do only the runs that the folder lacks.")
    private boolean resume;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Give up a run that takes longer (default 600).")
    private int timeoutSeconds = 600;

    private Optional<Function<List<Path>, Dispatcher>> elsewhere = Optional.empty();

    StudyCommand() {}

    /** Has the runs done by a dispatcher, which is made for the plugins' jars. */
    public final void dispatchTo(Function<List<Path>, Dispatcher> dispatcher) {
        elsewhere = Optional.of(dispatcher);
    }

    final <T extends Study<T>> T configured(T study) {
        options.applyTo(study);
        if (jobs != null) study.jobs(jobs);
        if (resume) study.resume();
        elsewhere.ifPresent(dispatcher -> study.on(dispatcher.apply(options.pluginJars())));
        return study.timeout(Duration.ofSeconds(within("--timeout", timeoutSeconds, 1, 30_000_000)))
                .onProgress(progress());
    }

    final Progress progress() {
        return new Progress(err(), Progress.isOnTerminal(), System::nanoTime);
    }

    /** Splits a flag's {@code KEY=VALUE}. */
    static Map.Entry<String, String> keyAndValue(String flag, String text, String example) {
        int equals = text.indexOf('=');
        if (equals < 1) throw new BadInputException(Place.of(flag + " " + text), "expected " + example);
        return Map.entry(
                text.substring(0, equals).strip(), text.substring(equals + 1).strip());
    }

    static double number(String flag, String text, String number) {
        return (Double) Primitives.parse(Primitives.NUMBER, number, Place.of(flag + " " + text), flag.substring(2));
    }
}
