package dev.tactus.scenarios.experiments;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.tactus.ecs.Metric;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A plan and a shard's name as a file, so that a folder can be resumed, or merged without its scenario. */
record Manifest(Plan plan, Shard shard) implements ResultFolder.Heading {
    private static final String FORMAT = "tactus-batch";

    /** Only a batch with a series needs the second, so earlier releases can still merge the others. */
    private static final List<String> VERSIONS = List.of("1", "2");

    /** Each record starts with its kind. Rates, and what describes a metric, may be left out. */
    @Override
    public void write(OutputStream out) throws IOException {
        CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
        csv.writeRecord(
                FORMAT,
                VERSIONS.get(plan.every() > 0 ? 1 : 0),
                plan.fingerprint(),
                Long.toString(plan.firstSeed()),
                Integer.toString(plan.seeds()),
                shard.toString());
        for (Metric each : plan.metrics()) {
            csv.writeRecord(
                    "metric",
                    each.name(),
                    each.kind().name(),
                    each.unit(),
                    each.meaning(),
                    each.better().name());
        }
        plan.substitutes().forEach((metric, value) -> csv.writeRecord("missing", metric, Numbers.exact(value)));
        plan.pareto().forEach((metric, direction) -> csv.writeRecord("pareto", metric, direction));
        for (Plan.Arm arm : plan.arms()) {
            List<String> fields = new ArrayList<>(
                    List.of("arm", arm.scenario(), arm.name(), Integer.toString(arm.baseline()), arm.command()));
            arm.swept().forEach((key, value) -> Collections.addAll(fields, key, value));
            csv.writeRecord(fields);
            csv.writeRecord("rate", Integer.toString(arm.ticksPerSecond()));
        }
        for (Plan.Expectation each : plan.expectations()) {
            csv.writeRecord(Stream.of(
                            "expect",
                            each.name(),
                            each.arm(),
                            each.metric(),
                            each.statistic(),
                            each.difference(),
                            each.min(),
                            each.max())
                    .map(String::valueOf)
                    .toList());
        }
        plan.about().descriptions().forEach((scenario, text) -> csv.writeRecord("about", scenario, text));
        plan.about().ownMetrics().forEach(metric -> csv.writeRecord("own", metric));
        if (plan.every() > 0) csv.writeRecord("every", Long.toString(plan.every()));
        csv.writeRecord("end");
        csv.flush();
    }

    @Override
    public void requireSame(Path folder) {
        Manifest found = read(folder.resolve(ResultFolder.PLAN));
        if (!found.plan.fingerprint().equals(plan.fingerprint())) throw ResultFolder.ofAnother(folder);
        if (!found.shard.equals(shard)) {
            throw new BadInputException(
                    Place.of(folder), "this is shard " + found.shard + "; resume it with --shard " + found.shard);
        }
    }

    static Manifest read(Path file) {
        String text = TextFile.read(file, 64).text();
        try (CsvReader<CsvRecord> csv = CsvReader.builder()
                .allowExtraFields(true)
                .allowMissingFields(true)
                .ofCsvRecord(text)) {
            List<List<String>> records = csv.stream().map(CsvRecord::getFields).toList();
            List<String> head = records.get(0);
            if (head.get(0).equals(FORMAT) && !VERSIONS.contains(head.get(1))) {
                throw new BadInputException(
                        Place.of(file),
                        "the batch has format version " + head.get(1) + ", and this release reads up to version "
                                + VERSIONS.get(VERSIONS.size() - 1) + "; use a newer release");
            }
            if (!head.get(0).equals(FORMAT) || !records.get(records.size() - 1).equals(List.of("end"))) {
                throw damaged(file);
            }
            return new Manifest(plan(head, records), Shard.parse(head.get(5)));
        } catch (BadInputException explained) {
            throw explained;
        } catch (IOException | RuntimeException malformed) {
            throw damaged(file);
        }
    }

    private static Plan plan(List<String> head, List<List<String>> records) {
        Function<String, Stream<List<String>>> of =
                kind -> records.stream().filter(fields -> fields.get(0).equals(kind));
        Map<String, String> pareto = new LinkedHashMap<>();
        of.apply("pareto").forEach(fields -> pareto.put(fields.get(1), fields.get(2)));
        Map<String, Double> substitutes = new LinkedHashMap<>();
        of.apply("missing").forEach(fields -> substitutes.put(fields.get(1), Double.valueOf(fields.get(2))));
        Iterator<Integer> rates =
                of.apply("rate").map(fields -> Integer.valueOf(fields.get(1))).iterator();
        Map<String, String> descriptions = new LinkedHashMap<>();
        of.apply("about").forEach(fields -> descriptions.put(fields.get(1), fields.get(2)));
        return new Plan(
                head.get(2),
                Long.parseLong(head.get(3)),
                Integer.parseInt(head.get(4)),
                of.apply("arm")
                        .map(fields -> arm(fields, rates.hasNext() ? rates.next() : 0))
                        .toList(),
                of.apply("metric").map(Manifest::metric).toList(),
                substitutes,
                pareto,
                of.apply("expect").map(Manifest::expectation).toList(),
                of.apply("every")
                        .mapToLong(fields -> Long.parseLong(fields.get(1)))
                        .findAny()
                        .orElse(0),
                new Plan.About(
                        descriptions,
                        of.apply("own").map(fields -> fields.get(1)).toList()));
    }

    private static Metric metric(List<String> fields) {
        if (fields.size() == 2) return Metric.named(fields.get(1));
        Metric.Kind kind = Metric.Kind.valueOf(fields.get(2));
        return new Metric(fields.get(1), kind, fields.get(3), fields.get(4), Metric.Better.valueOf(fields.get(5)));
    }

    private static Plan.Arm arm(List<String> fields, int rate) {
        Map<String, String> swept = new LinkedHashMap<>();
        for (int i = 5; i < fields.size(); i += 2) swept.put(fields.get(i), fields.get(i + 1));
        return new Plan.Arm(fields.get(1), fields.get(2), swept, Integer.parseInt(fields.get(3)), fields.get(4), rate);
    }

    private static Plan.Expectation expectation(List<String> fields) {
        return new Plan.Expectation(
                fields.get(1),
                Integer.parseInt(fields.get(2)),
                fields.get(3),
                fields.get(4),
                Boolean.parseBoolean(fields.get(5)),
                Double.parseDouble(fields.get(6)),
                Double.parseDouble(fields.get(7)));
    }

    private static BadInputException damaged(Path file) {
        return new BadInputException(
                Place.of(file),
                "this is damaged, or is no batch's plan; restore it from a copy, or run the batch into a new folder");
    }
}
