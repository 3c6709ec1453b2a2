package dev.tactus.perf.internal.cli;

import dev.tactus.ecs.World;
import dev.tactus.ecs.tick.WorldListener;
import dev.tactus.perf.Percentiles;
import dev.tactus.perf.Profile;
import dev.tactus.perf.Profiler;
import dev.tactus.scenarios.Scenario;
import dev.tactus.scenarios.cli.Main;
import dev.tactus.scenarios.cli.ScenarioOptions;
import dev.tactus.scenarios.cli.Subcommand;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "perf", description = "Measure the time and bytes of a scenario's ticks, system by system.")
final class PerfCommand extends Subcommand {
    private static final Pattern DURATION = Pattern.compile("(\\d{1,12}(?:\\.\\d{1,9})?) ?(us|µs|ms|s)?");

    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Option(names = "--warmup", paramLabel = "N", description = "Ticks to run before measuring (default 500).")
    private long warmUpTicks = 500;

    @Option(
            names = "--max-alloc",
            paramLabel = "BYTES",
            description = "Fail if the measured ticks together allocate more.")
    private long maxBytes = Long.MAX_VALUE;

    @Option(
            names = "--max-p99",
            paramLabel = "MICROS",
            description = "Fail if the 99th percentile of a tick is longer. 2ms works too.")
    private @Nullable String maxP99;

    private int entities;

    @Override
    public Integer call() {
        within("--warmup", warmUpTicks, 0, Long.MAX_VALUE);
        within("--max-alloc", maxBytes, 0, Long.MAX_VALUE);
        double maxMicros = maxP99 == null ? Double.POSITIVE_INFINITY : micros(maxP99);
        Scenario scenario = options.load(this);
        long ticks = within("--ticks", options.ticksOr(scenario.ticks()), 1, Long.MAX_VALUE);
        Profile profile = Profiler.measure(() -> counted(options.newWorld(scenario)), warmUpTicks, ticks);
        if (json) print(Json.line(asJson(scenario, profile)));
        else printTable(scenario, profile);
        out().flush();
        return judge(profile, maxMicros);
    }

    private World counted(World world) {
        world.listen(new WorldListener() {
            @Override
            public void afterTick() {
                entities = world.entityCount();
            }
        });
        return world;
    }

    private static double micros(String text) {
        Matcher duration = DURATION.matcher(text);
        if (!duration.matches()) {
            throw new BadInputException(
                    Place.of("--max-p99 " + text), "expected microseconds, as in 500, or a time such as 2ms");
        }
        double scale = "s".equals(duration.group(2)) ? 1e6 : "ms".equals(duration.group(2)) ? 1e3 : 1;
        return Double.parseDouble(duration.group(1)) * scale;
    }

    private int judge(Profile profile, double maxMicros) {
        boolean tooMuch = profile.allocatedBytes() > maxBytes;
        boolean tooSlow = profile.tickMicros().p99() > maxMicros;
        if (tooMuch) {
            note("Failed: the ticks allocated " + profile.allocatedBytes() + " bytes, and --max-alloc is " + maxBytes
                    + ".");
        }
        if (tooSlow) {
            note("Failed: p99 is " + Numbers.brief(profile.tickMicros().p99()) + " us, and --max-p99 is "
                    + Numbers.brief(maxMicros) + " us.");
        }
        return tooMuch || tooSlow ? Main.FAILED : 0;
    }

    private void printTable(Scenario scenario, Profile profile) {
        print(
                "%s: %s after %d of warm-up, %s, %s",
                scenario.name(),
                Numbers.count(profile.ticks(), "tick"),
                warmUpTicks,
                Numbers.count(entities, "entity"),
                Numbers.count(options.threads(), "thread"));
        int width = profile.systems().stream()
                .mapToInt(system -> system.name().length())
                .max()
                .orElse(0);
        print("%-" + width + "s %10s %10s %10s %10s %12s", "system", "mean us", "p50 us", "p99 us", "max us", "bytes");
        for (Profile.SystemCost system : profile.systems()) {
            printRow(width, system.name(), system.micros(), system.allocatedBytes());
        }
        printRow(width, "tick", profile.tickMicros(), profile.allocatedBytes());
        print(
                "%d bytes allocated; %d GC pauses, %d ms",
                profile.allocatedBytes(), profile.gcPauses(), profile.gcMillis());
        profile.grown().forEach((store, capacity) -> print("the %s grew to %d", store, capacity));
    }

    private void printRow(int width, String name, Percentiles micros, long bytes) {
        print(
                "%-" + width + "s %10.1f %10.1f %10.1f %10.1f %12d",
                name,
                micros.mean(),
                micros.p50(),
                micros.p99(),
                micros.max(),
                bytes);
    }

    private static Map<String, Object> asJson(Scenario scenario, Profile profile) {
        List<Map<String, Object>> systems = profile.systems().stream()
                .map(system -> Json.object(
                        "name",
                        system.name(),
                        "allocatedBytes",
                        system.allocatedBytes(),
                        "micros",
                        asJson(system.micros())))
                .toList();
        return Json.object(
                "scenario", scenario.name(),
                "ticks", profile.ticks(),
                "allocatedBytes", profile.allocatedBytes(),
                "tickMicros", asJson(profile.tickMicros()),
                "systems", systems,
                "gc", Json.object("pauses", profile.gcPauses(), "millis", profile.gcMillis()),
                "grown", profile.grown());
    }

    private static Map<String, Object> asJson(Percentiles micros) {
        return Json.object("mean", micros.mean(), "p50", micros.p50(), "p99", micros.p99(), "max", micros.max());
    }
}
