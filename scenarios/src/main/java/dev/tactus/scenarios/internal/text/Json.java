package dev.tactus.scenarios.internal.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes maps, lists, strings, numbers and booleans as JSON. A number that is not finite becomes null. */
public final class Json {
    private Json() {}

    /** A map that keeps its order, from keys and values in turn. */
    public static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        return object;
    }

    /** A measured value, for which infinity is not the same as none. JSON has no number for it, so it becomes a text. */
    public static Object measured(double value) {
        return Double.isInfinite(value) ? (Object) Double.toString(value) : (Object) value;
    }

    public static String line(Object value) {
        return write(value, false);
    }

    public static String indented(Object value) {
        return write(value, true);
    }

    private static String write(Object value, boolean indent) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = new JsonFactory().createGenerator(text)) {
            Separators separators =
                    Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
            if (indent) {
                out.setPrettyPrinter(
                        new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n")));
            }
            write(value, out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static void write(Object value, JsonGenerator out) throws IOException {
        if (value instanceof Map<?, ?> map) {
            out.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                out.writeFieldName(entry.getKey().toString());
                write(entry.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof Collection<?> items) {
            out.writeStartArray();
            for (Object item : items) write(item, out);
            out.writeEndArray();
        } else if (value instanceof Number number) {
            writeNumber(number, out);
        } else if (value instanceof Boolean truth) {
            out.writeBoolean(truth);
        } else {
            out.writeString(value.toString());
        }
    }

    private static void writeNumber(Number number, JsonGenerator out) throws IOException {
        if (!Double.isFinite(number.doubleValue())) {
            out.writeNull();
        } else if (number instanceof Float single) {
            out.writeNumber(Numbers.exact(single.floatValue()));
        } else if (number instanceof Double wide) {
            out.writeNumber(Numbers.exact(wide.doubleValue()));
        } else {
            out.writeNumber(number.longValue());
        }
    }
}
