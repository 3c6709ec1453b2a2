package dev.tactus.components.map;

/** The height of the ground, for {@link GridMap#withHeights}. */
@FunctionalInterface
public interface Heights {
    /** In metres, at the corner that has this column and row on its sides of higher x and z. */
    float at(int column, int row);

    /**
     * Rolling hills from 0 up to {@code height} metres, the same for a seed on every JVM.
     *
     * @param cellsApart the distance between neighbouring tops and hollows
     */
    static Heights hills(long seed, float height, double cellsApart) {
        if (!(cellsApart > 0)) {
            throw new IllegalArgumentException("hills must be more than 0 apart, not " + cellsApart);
        }
        return (column, row) -> {
            double x = column / cellsApart;
            double z = row / cellsApart;
            return (float) (height * (0.8 * ValueNoise.at(seed, x, z) + 0.2 * ValueNoise.at(~seed, 2 * x, 2 * z)));
        };
    }
}
