package dev.tactus.scenarios.formats.text;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.tactus.ecs.data.Symbol;
import java.io.IOException;
import java.io.UncheckedIOException;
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
        return write(Writers.LINE, value);
    }

    public static String indented(Object value) {
        return write(Writers.INDENTED, value);
    }

    private static String write(ObjectWriter writer, Object value) {
        try {
            return writer.writeValueAsString(value);
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Loading a mapper takes long, so only a command that writes JSON does. */
    private static final class Writers {
        static final ObjectWriter LINE = new ObjectMapper()
                .registerModule(new SimpleModule()
                        .addSerializer(Double.class, new ExactNumbers())
                        .addSerializer(Float.class, new ExactNumbers())
                        .addSerializer(Symbol.class, ToStringSerializer.instance))
                .writer();
        static final ObjectWriter INDENTED = LINE.with(new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n")));
    }

    private static final class ExactNumbers extends JsonSerializer<Number> {
        @Override
        public void serialize(Number number, JsonGenerator out, SerializerProvider unused) throws IOException {
            if (!Double.isFinite(number.doubleValue())) {
                out.writeNull();
            } else if (number instanceof Float single) {
                out.writeNumber(Numbers.exact(single.floatValue()));
            } else {
                out.writeNumber(Numbers.exact(number.doubleValue()));
            }
        }
    }
}
