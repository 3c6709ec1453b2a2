package dev.tactus.scenarios;

import dev.tactus.scenarios.formats.text.Json;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Writes a glTF file with one animation, "act". Each array of numbers gets a buffer and a view of its own. */
final class GltfSample {
    static final int BYTE = 5120;
    static final int UNSIGNED_BYTE = 5121;
    static final int SHORT = 5122;
    static final int UNSIGNED_SHORT = 5123;
    static final int UNSIGNED_INT = 5125;
    static final int FLOAT = 5126;

    final List<Map<String, Object>> nodes = new ArrayList<>();
    final List<Integer> joints = new ArrayList<>();
    final List<Map<String, Object>> accessors = new ArrayList<>();
    final List<Map<String, Object>> views = new ArrayList<>();
    private final List<Object> buffers = new ArrayList<>();
    private final List<Object> samplers = new ArrayList<>();
    private final List<Object> channels = new ArrayList<>();

    /** The joint "base" at the origin, and "tip" one unit along its x. */
    static GltfSample arm() {
        GltfSample arm = new GltfSample();
        arm.nodes.add(Json.object("name", "base", "children", List.of(1)));
        arm.nodes.add(Json.object("name", "tip", "translation", List.of(1, 0, 0)));
        arm.joints.addAll(List.of(0, 1));
        return arm;
    }

    static List<Double> list(double... numbers) {
        return DoubleStream.of(numbers).boxed().toList();
    }

    int view(int componentType, double... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * numbers.length).order(ByteOrder.LITTLE_ENDIAN);
        for (double number : numbers) {
            switch (componentType) {
                case BYTE, UNSIGNED_BYTE -> bytes.put((byte) number);
                case SHORT, UNSIGNED_SHORT -> bytes.putShort((short) number);
                case UNSIGNED_INT -> bytes.putInt((int) number);
                default -> bytes.putFloat((float) number);
            }
        }
        String uri =
                "data:application/gltf-buffer;base64," + Base64.getEncoder().encodeToString(bytes.array());
        buffers.add(Json.object("uri", uri, "byteLength", bytes.capacity()));
        views.add(Json.object("buffer", buffers.size() - 1, "byteLength", bytes.position()));
        return views.size() - 1;
    }

    int accessor(int componentType, int width, double... numbers) {
        Map<String, Object> accessor = Json.object("bufferView", view(componentType, numbers));
        accessor.put("componentType", componentType);
        accessor.put("count", numbers.length / width);
        accessor.put("type", width == 1 ? "SCALAR" : "VEC" + width);
        accessors.add(accessor);
        return accessors.size() - 1;
    }

    GltfSample channel(int node, String path, String interpolation, double[] times, int output) {
        int input = accessor(FLOAT, 1, times);
        accessors.get(input).put("max", list(times[times.length - 1]));
        channels.add(Json.object("sampler", samplers.size(), "target", Json.object("node", node, "path", path)));
        samplers.add(Json.object("input", input, "output", output, "interpolation", interpolation));
        return this;
    }

    String json() {
        Map<String, Object> gltf = Json.object("asset", Json.object("version", "2.0"), "nodes", nodes);
        gltf.put("skins", List.of(Json.object("joints", joints)));
        gltf.put("animations", List.of(Json.object("name", "act", "channels", channels, "samplers", samplers)));
        gltf.putAll(Json.object("accessors", accessors, "bufferViews", views, "buffers", buffers));
        return Json.line(gltf);
    }

    Path writeIn(Path folder) throws IOException {
        return Files.writeString(folder.resolve("sample.gltf"), json());
    }
}
