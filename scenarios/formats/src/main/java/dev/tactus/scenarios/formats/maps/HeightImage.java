package dev.tactus.scenarios.formats.maps;

import dev.tactus.components.map.GridMap;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The greys of a PNG image, from 0 for black to 1 for white, as they are stored: no gamma is applied. */
public final class HeightImage {
    public static final int MAX_MEBIBYTES = 64;

    /** A pixel for each corner of the largest map. */
    private static final int MAX_SIDE = GridMap.MAX_SIDE + 1;

    private final int width;
    private final int height;
    private final float[] greys;

    private HeightImage(BufferedImage image) {
        width = image.getWidth();
        height = image.getHeight();
        greys = new float[width * height];
        for (int i = 0; i < greys.length; i++) {
            greys[i] = greyOf(image, i % width, i / width);
        }
    }

    public static HeightImage read(Place place, byte[] bytes) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in, true, true);
            if (reader.getWidth(0) <= MAX_SIDE && reader.getHeight(0) <= MAX_SIDE) {
                return new HeightImage(reader.read(0));
            }
            throw new BadInputException(
                    place,
                    "the image has " + reader.getWidth(0) + " x " + reader.getHeight(0) + " pixels, and the limit is "
                            + MAX_SIDE + " a side; scale it down");
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException bad) {
            throw new BadInputException(
                    place,
                    "this is no PNG image, or it is damaged (" + bad.getMessage()
                            + "); save it again as a greyscale PNG");
        } finally {
            reader.dispose();
        }
    }

    /** Blended between pixels. Both shares run from 0 at the first pixel to 1 at the last. */
    public float at(double across, double down) {
        double x = across * (width - 1);
        double y = down * (height - 1);
        double near = alongRow(x, (int) y);
        return (float) (near + (alongRow(x, Math.min(height - 1, (int) y + 1)) - near) * (y - (int) y));
    }

    private double alongRow(double x, int row) {
        double left = greys[row * width + (int) x];
        return left + (greys[row * width + Math.min(width - 1, (int) x + 1)] - left) * (x - (int) x);
    }

    /** Editors often save grey as colour or with a palette, so those count by the mean of their channels. */
    private static float greyOf(BufferedImage image, int x, int y) {
        Raster raster = image.getRaster();
        if (image.getColorModel() instanceof IndexColorModel palette) {
            int index = raster.getSample(x, y, 0);
            return (palette.getRed(index) + palette.getGreen(index) + palette.getBlue(index)) / 765f;
        }
        int channels = image.getColorModel().getNumColorComponents();
        int sum = 0;
        for (int channel = 0; channel < channels; channel++) {
            sum += raster.getSample(x, y, channel);
        }
        return (float) sum / (channels * ((1 << image.getColorModel().getComponentSize(0)) - 1));
    }
}
