package dev.tactus.scenarios.cli.reference;

import dev.tactus.ecs.Metric;
import dev.tactus.ecs.data.DynamicRecord;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Settings;
import dev.tactus.scenarios.formats.text.Numbers;
import dev.tactus.scenarios.formats.text.Spelling;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;

/** Puts declarations into words. Those of built-in types come from their Javadoc, which {@code ReferenceTest} copies into a resource. */
final class Descriptions {
    private final Properties meanings = new Properties();

    Descriptions() {
        try (Reader text = new InputStreamReader(
                Objects.requireNonNull(Descriptions.class.getResourceAsStream("meanings.properties")),
                StandardCharsets.UTF_8)) {
            meanings.load(text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static Reference.Entry of(Metric metric, String plugin) {
        String unit = metric.unit().isEmpty() ? "" : ", in " + metric.unit();
        String better =
                metric.better() == Metric.Better.NEITHER ? "" : " It is better " + Spelling.of(metric.better()) + ".";
        String meaning = metric.meaning().isEmpty() ? "" : " " + metric.meaning() + ".";
        return new Reference.Entry(
                metric.name(),
                metric.name(),
                "A metric of the plugin `" + plugin + "`" + unit + "." + meaning + better + "\n");
    }

    /** {@code plugins} are those that let files give it. */
    Reference.Entry of(RecordType<?> type, List<String> plugins) {
        String java = type.recordClass() == DynamicRecord.class
                ? ""
                : " In Java it is `" + type.recordClass().getCanonicalName() + "`.";
        String fields = type.fields().stream()
                .collect(Collectors.groupingBy(
                        field -> field.name().split("\\.", -1)[0], LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> "- `" + group.getKey() + "`: " + valuesOf(group.getValue()) + "."
                        + meaningOf(type.name() + "/" + group.getKey(), " ") + "\n")
                .collect(Collectors.joining());
        return new Reference.Entry(
                type.name().substring(type.name().lastIndexOf('.') + 1),
                type.name(),
                roleOf(type, plugins) + java + meaningOf(type.name(), "\n\n") + "\n"
                        + (fields.isEmpty() ? "" : "\n" + fields));
    }

    private String meaningOf(String key, String before) {
        return meanings.containsKey(key) ? before + meanings.getProperty(key) : "";
    }

    private static String roleOf(RecordType<?> type, List<String> plugins) {
        String plugin = String.join("` or `", plugins);
        if (type instanceof Settings<?>) {
            return "The settings under `plugins." + String.join("` or `plugins.", plugins) + "`.";
        }
        if (type instanceof EventType<?>) {
            return plugin.isEmpty() ? "An event." : "An input of the plugin `" + plugin + "`.";
        }
        String role = type instanceof ListComponent<?> ? "A list component" : "A component";
        return role + (plugin.isEmpty() ? ", which files do not give." : " of the plugin `" + plugin + "`.");
    }

    private static String valuesOf(List<Field<?>> group) {
        Field<?> field = group.get(0);
        if (field.name().contains(".")) {
            return group.stream()
                    .map(part -> part.name().substring(part.name().indexOf('.') + 1))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return switch (field.kind()) {
            case ENTITY -> "an entity";
            case SYMBOL -> "a name" + defaultOf(field);
            case BOOLEAN -> "true or false" + defaultOf(field);
            case ENUM ->
                field.constants().stream()
                                .map(each -> Spelling.ofValue(field.constantValue(each.ordinal()))
                                        .toString())
                                .collect(Collectors.joining(", ", "one of ", ""))
                        + defaultOf(field);
            case FLOAT, DOUBLE -> "a number" + rangeOf(field) + defaultOf(field);
            default -> "a whole number" + rangeOf(field) + defaultOf(field);
        };
    }

    private static String rangeOf(Field<?> field) {
        return (field.unit().isEmpty() ? "" : " in " + field.unit())
                + (Double.isInfinite(field.min()) ? "" : " from " + Numbers.exact(field.min()))
                + (Double.isInfinite(field.max()) ? "" : " up to " + Numbers.exact(field.max()));
    }

    private static String defaultOf(Field<?> field) {
        Object value = Spelling.ofValue(field.defaultValue());
        String text = value instanceof Float number
                ? Numbers.exact(number)
                : value instanceof Double number ? Numbers.exact(number) : value.toString();
        return text.matches("|0\\.0|0|false") ? "" : "; by default " + text.replaceAll("\\.0$", "");
    }
}
