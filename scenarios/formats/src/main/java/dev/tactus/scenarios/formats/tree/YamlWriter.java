package dev.tactus.scenarios.formats.tree;

import java.io.StringWriter;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.StreamDataWriter;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.emitter.Emitter;
import org.snakeyaml.engine.v2.events.DocumentEndEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.ImplicitTuple;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.events.StreamEndEvent;
import org.snakeyaml.engine.v2.events.StreamStartEvent;

/** Writes a tree as YAML that reads back as the same tree. What is short goes on one line. */
public final class YamlWriter {
    private static final int ONE_LINE = 70;
    private static final DumpSettings SETTINGS = DumpSettings.builder()
            .setWidth(120)
            .setIndicatorIndent(2)
            .setIndentWithIndicator(true)
            .build();
    private static final ImplicitTuple UNTAGGED = new ImplicitTuple(true, true);

    private final Emitter emitter;

    private YamlWriter(Emitter emitter) {
        this.emitter = emitter;
    }

    private static final class Text extends StringWriter implements StreamDataWriter {}

    public static String of(Node document) {
        Text text = new Text();
        YamlWriter writer = new YamlWriter(new Emitter(SETTINGS, text));
        writer.emitter.emit(new StreamStartEvent());
        writer.emitter.emit(new DocumentStartEvent(false, Optional.empty(), Map.of()));
        writer.write(document, FlowStyle.BLOCK);
        writer.emitter.emit(new DocumentEndEvent(false));
        writer.emitter.emit(new StreamEndEvent());
        return text.toString();
    }

    private void write(Node node, FlowStyle style) {
        if (node instanceof Node.Scalar scalar) {
            write(
                    scalar.isNull() ? "null" : scalar.text(),
                    scalar.plain()
                            ? ScalarStyle.PLAIN
                            : scalar.text().contains("\n") ? ScalarStyle.LITERAL : ScalarStyle.DOUBLE_QUOTED);
        } else if (node instanceof Node.Sequence list) {
            emitter.emit(new SequenceStartEvent(Optional.empty(), Optional.empty(), true, style));
            list.items().forEach(item -> write(item, styleOf(item)));
            emitter.emit(new SequenceEndEvent());
        } else {
            emitter.emit(new MappingStartEvent(Optional.empty(), Optional.empty(), true, style));
            for (Node.Entry entry : ((Node.Mapping) node).entries().values()) {
                write(entry.key(), ScalarStyle.PLAIN);
                write(entry.value(), styleOf(entry.value()));
            }
            emitter.emit(new MappingEndEvent());
        }
    }

    private void write(String text, ScalarStyle style) {
        emitter.emit(new ScalarEvent(Optional.empty(), Optional.empty(), UNTAGGED, text, style));
    }

    private static FlowStyle styleOf(Node node) {
        boolean numbers = node instanceof Node.Sequence list
                && list.items().stream()
                        .allMatch(item -> item instanceof Node.Scalar scalar
                                && scalar.text().matches("[-\\d.]+")
                                && scalar.plain());
        return numbers || lengthOf(node) <= ONE_LINE ? FlowStyle.FLOW : FlowStyle.BLOCK;
    }

    private static long lengthOf(Node node) {
        if (node instanceof Node.Scalar scalar) return scalar.text().length() + 2L;
        if (node instanceof Node.Sequence list) {
            return 2 + list.items().stream().mapToLong(YamlWriter::lengthOf).sum();
        }
        return 2
                + ((Node.Mapping) node)
                        .entries().values().stream()
                                .mapToLong(entry -> entry.key().length() + 2 + lengthOf(entry.value()))
                                .sum();
    }
}
