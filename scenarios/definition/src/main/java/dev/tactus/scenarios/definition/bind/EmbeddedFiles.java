package dev.tactus.scenarios.definition.bind;

import dev.tactus.scenarios.definition.Assets;
import dev.tactus.scenarios.formats.tree.Checker;
import dev.tactus.scenarios.formats.tree.Node;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The section {@code files}: the contents of files that a scenario names, so that it needs no other. */
public final class EmbeddedFiles {
    static final String KEY = "files";
    static final String GZIP = "gzip";
    private static final int LONGEST_TEXT = 20_000;
    private static final int MAX_MEBIBYTES = 64;

    private EmbeddedFiles() {}

    /** With these files in the place of those that it has. A short plain text stays readable. */
    public static Node.Mapping into(Node.Mapping scenario, Map<String, byte[]> files) {
        Node.Mapping section = Node.Mapping.empty(scenario.place());
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            String text = new String(file.getValue(), StandardCharsets.ISO_8859_1);
            boolean readable =
                    text.length() <= LONGEST_TEXT && text.chars().allMatch(c -> c == '\n' || (c >= ' ' && c <= '~'));
            section = section.with(
                    file.getKey(),
                    readable
                            ? Node.Scalar.of(text)
                            : Node.Mapping.empty(scenario.place()).with(GZIP, Node.Scalar.of(packed(file.getValue()))));
        }
        return files.isEmpty() ? scenario.without(List.of(KEY)) : scenario.with(KEY, section);
    }

    /** Hands the files to the assets, and returns the scenario without them. */
    static Node.Mapping extract(Node.Mapping scenario, Assets assets, Checker check) {
        int room = MAX_MEBIBYTES << 20;
        for (Node.Entry file : check.entries(scenario, KEY)) {
            boolean isPacked = file.value() instanceof Node.Mapping;
            Optional<Node> content = isPacked
                    ? check.required(check.mapping(file.value(), "a file", List.of(GZIP)), GZIP, "a file")
                    : Optional.of(file.value());
            Node.Scalar text =
                    content.flatMap(node -> check.scalar(node, "a file")).orElse(null);
            if (text == null) continue;
            byte[] bytes = isPacked ? unpacked(text, room, check) : text.text().getBytes(StandardCharsets.UTF_8);
            room = Math.max(0, room - bytes.length);
            assets.provide(new Node.Scalar(file.place(), file.key(), false, text.folder()), bytes);
        }
        return scenario.without(List.of(KEY));
    }

    private static String packed(byte[] content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return Base64.getMimeEncoder(100, new byte[] {'\n'}).encodeToString(bytes.toByteArray()) + "\n";
    }

    private static byte[] unpacked(Node.Scalar text, int room, Checker check) {
        try (InputStream in = new GZIPInputStream(
                new ByteArrayInputStream(Base64.getMimeDecoder().decode(text.text())))) {
            byte[] bytes = in.readNBytes(room);
            if (in.read() < 0) return bytes;
            throw check.mistakes.fatal(
                    text.place(),
                    "these files unpack to more than " + MAX_MEBIBYTES + " MiB; keep them beside the scenario");
        } catch (IOException | IllegalArgumentException damaged) {
            throw check.mistakes.fatal(text.place(), "this is damaged, or is not gzip in Base64; copy it again");
        }
    }
}
