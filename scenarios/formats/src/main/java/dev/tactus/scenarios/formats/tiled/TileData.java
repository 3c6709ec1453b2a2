package dev.tactus.scenarios.formats.tiled;

import dev.tactus.scenarios.formats.text.Spelling;
import io.airlift.compress.MalformedInputException;
import io.airlift.compress.zstd.ZstdInputStream;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** The tiles of a layer or a chunk, in any encoding. Unpacking stops at the size that it must have, so a small file cannot fill the memory. */
final class TileData {
    private TileData() {}

    /** Global tile ids with their flip flags. {@code data} says how {@code holder}'s text is encoded. */
    static int[] read(Element data, Element holder, int count) {
        String encoding = data.get("encoding");
        if (!List.of("", "csv", "base64").contains(encoding)) {
            throw data.mistake("unknown encoding " + Spelling.quote(encoding) + "; save the layer as CSV or Base64");
        }
        return encoding.equals("base64") ? unpack(data.get("compression"), holder, count) : numbers(holder, count);
    }

    private static int[] numbers(Element holder, int count) {
        IntList tiles = new IntArrayList();
        for (Matcher word = Pattern.compile("[^,\\s]+").matcher(holder.text); tiles.size() <= count && word.find(); ) {
            try {
                tiles.add(Integer.parseUnsignedInt(holder.text, word.start(), word.end(), 10));
            } catch (NumberFormatException bad) {
                throw holder.mistake("expected a tile's number, found " + Spelling.quote(word.group()));
            }
        }
        requireCount(holder, tiles.size(), count);
        return tiles.toIntArray();
    }

    private static int[] unpack(String compression, Element holder, int count) {
        byte[] bytes;
        try (InputStream in = open(compression, holder)) {
            bytes = in.readNBytes(Integer.BYTES * (count + 1));
        } catch (IOException
                | IllegalArgumentException
                | IllegalStateException
                | IndexOutOfBoundsException
                | MalformedInputException damaged) {
            throw holder.mistake(
                    "this layer's data is damaged (" + damaged.getMessage() + "); save it from Tiled again");
        }
        requireCount(holder, bytes.length / Integer.BYTES, count);
        int[] tiles = new int[count];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(tiles);
        return tiles;
    }

    private static InputStream open(String compression, Element holder) throws IOException {
        InputStream packed = new ByteArrayInputStream(Base64.getMimeDecoder().decode(holder.text.toString()));
        return switch (compression) {
            case "" -> packed;
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            case "zstd" -> new ZstdInputStream(packed);
            default ->
                throw holder.mistake("unknown compression " + Spelling.quote(compression) + "; use zlib, gzip or zstd");
        };
    }

    private static void requireCount(Element holder, int found, int count) {
        if (found != count) {
            throw holder.mistake("this layer has " + (found > count ? "more than" : found + " of") + " the " + count
                    + " tiles that its size gives");
        }
    }
}
