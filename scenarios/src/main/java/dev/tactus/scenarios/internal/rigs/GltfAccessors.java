package dev.tactus.scenarios.internal.rigs;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorDatas;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import dev.tactus.scenarios.internal.text.Spelling;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The numbers in a glTF file's buffers. Only those that are asked for are read, so meshes and images may be missing. */
final class GltfData {
    private static final int MAX_VALUES = 16_000_000;

    private final GltfAssetV2 asset;
    private final Function<String, byte[]> neighbours;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private long values;

    GltfData(GltfAssetV2 asset, Function<String, byte[]> neighbours) {
        this.asset = asset;
        this.neighbours = neighbours;
    }

    static <T> List<T> listOf(@Nullable List<T> items) {
        if (items != null && items.contains(null)) {
            throw new IllegalArgumentException("a list in it holds null");
        }
        return items == null ? List.of() : items;
    }

    static <T> T item(List<T> items, @Nullable Integer index, String kind) {
        if (index != null && index >= 0 && index < items.size()) {
            return items.get(index);
        }
        throw new IllegalArgumentException("it names " + kind + " " + index + ", and has " + items.size());
    }

    /** Whole numbers count as shares of their greatest, as in rotations. */
    float[] floats(@Nullable Integer index, int width) {
        Accessor accessor = item(listOf(asset.getGltf().getAccessors()), index, "accessor");
        String type = width == 1 ? "SCALAR" : "VEC" + width;
        if (!type.equals(accessor.getType()) || accessor.getCount() == null || accessor.getComponentType() == null) {
            throw new IllegalArgumentException(
                    "accessor " + index + " must have a count, a component type and the type " + type);
        }
        if (accessor.getSparse() != null) {
            throw new IllegalArgumentException(
                    "accessor " + index + " of an animation is sparse; export it without sparse accessors");
        }
        values += (long) accessor.getCount() * width;
        if (values > MAX_VALUES) {
            throw new IllegalArgumentException(
                    "its animations have more than " + MAX_VALUES + " numbers, which is the limit");
        }
        float[] floats = new float[accessor.getCount() * width];
        if (accessor.getBufferView() == null) {
            return floats;
        }
        BufferView view = item(listOf(asset.getGltf().getBufferViews()), accessor.getBufferView(), "buffer view");
        if (view.getExtensions() != null && !view.getExtensions().isEmpty()) {
            throw new IllegalArgumentException(
                    "an animation is packed with " + view.getExtensions().keySet() + "; export it without that");
        }
        ByteBuffer bytes = buffer(view.getBuffer())
                .slice(
                        Objects.requireNonNullElse(view.getByteOffset(), 0),
                        Objects.requireNonNullElse(view.getByteLength(), 0))
                .order(ByteOrder.LITTLE_ENDIAN);
        AccessorData numbers = AccessorDatas.create(
                accessor.getComponentType(),
                bytes,
                Objects.requireNonNullElse(accessor.getByteOffset(), 0),
                accessor.getCount(),
                ElementType.forString(type),
                view.getByteStride());
        for (int i = 0; i < floats.length; i++) {
            floats[i] = number(numbers, i);
        }
        return floats;
    }

    private static float number(AccessorData numbers, int index) {
        if (numbers instanceof AccessorFloatData floats) {
            return floats.get(index);
        }
        if (numbers instanceof AccessorShortData shorts) {
            return Math.max(-1, shorts.getInt(index) / (shorts.isUnsigned() ? 65_535f : 32_767f));
        }
        if (numbers instanceof AccessorByteData bytes) {
            return Math.max(-1, bytes.getInt(index) / (bytes.isUnsigned() ? 255f : 127f));
        }
        throw new IllegalArgumentException("an animation holds 32-bit whole numbers, which glTF does not allow");
    }

    private ByteBuffer buffer(@Nullable Integer index) {
        String uri = item(listOf(asset.getGltf().getBuffers()), index, "buffer").getUri();
        return buffers.computeIfAbsent(
                index,
                unused -> uri == null
                        ? Optional.ofNullable(asset.getBinaryData())
                                .orElseThrow(() -> new IllegalArgumentException("buffer " + index + " has no data"))
                        : ByteBuffer.wrap(fetch(uri)));
    }

    private byte[] fetch(String uri) {
        if (uri.startsWith("data:")) {
            return Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1));
        }
        String path = URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8);
        if (path.matches("(?s)([A-Za-z][\\w+.-]*:|[/\\\\]).*")) {
            throw new IllegalArgumentException(
                    "a buffer is at " + Spelling.quote(uri) + "; only relative paths and data URIs are read");
        }
        return neighbours.apply(path);
    }
}
