package dev.tactus.scenarios.viewer.capture;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.formats.text.Json;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.stream.IntStream;

/** A map as a picture of at most so many pixels a side. It has a byte for each pixel's share of walls, one for its cost, and two for each corner's height. */
final class TerrainImage {
    private final GridMap map;

    /** Cells a side of a pixel. */
    private final int block;

    private final int width;
    private final int height;

    private TerrainImage(GridMap map, int mostPixels) {
        this.map = map;
        block = (Math.max(map.width(), map.height()) - 1) / mostPixels + 1;
        width = (map.width() - 1) / block + 1;
        height = (map.height() - 1) / block + 1;
    }

    static Map<String, Object> asJson(GridMap map, int mostPixels) {
        return new TerrainImage(map, mostPixels).asJson();
    }

    private Map<String, Object> asJson() {
        float metres = block * map.cellSize();
        double[] heights = IntStream.range(0, (width + 1) * (height + 1))
                .mapToDouble(corner -> heightOf(corner, metres))
                .toArray();
        DoubleSummaryStatistics range = Arrays.stream(heights).summaryStatistics();
        double step = (range.getMax() - range.getMin()) / Character.MAX_VALUE;
        ByteBuffer steps =
                ByteBuffer.allocate(map.isFlat() ? 0 : 2 * heights.length).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; steps.hasRemaining(); i++) {
            steps.putChar((char) Math.round((heights[i] - range.getMin()) / step));
        }
        byte[] walls = new byte[width * height];
        byte[] costs = new byte[map.hasCosts() ? walls.length : 0];
        for (int pixel = 0; pixel < walls.length; pixel++) {
            walls[pixel] = (byte) (255 * wallsIn(pixel) / (block * block));
        }
        for (int pixel = 0; pixel < costs.length; pixel++) {
            costs[pixel] = (byte) Math.ceil(map.costOf(pixel % width * block, pixel / width * block));
        }
        Base64.Encoder base64 = Base64.getEncoder();
        return Json.object(
                "width",
                width,
                "height",
                height,
                "metres",
                metres,
                "lowest",
                range.getMin(),
                "step",
                step,
                "walls",
                base64.encodeToString(walls),
                "costs",
                base64.encodeToString(costs),
                "heights",
                base64.encodeToString(steps.array()));
    }

    private double heightOf(int corner, float metres) {
        int row = corner / (width + 1);
        return map.heightAt(corner % (width + 1) * metres, row * metres);
    }

    private int wallsIn(int pixel) {
        int count = 0;
        for (int cell = 0; cell < block * block; cell++) {
            if (map.isBlocked(pixel % width * block + cell % block, pixel / width * block + cell / block)) count++;
        }
        return count;
    }
}
