package dev.tactus.ecs.overlay;

/**
 * How something is drawn, and what that stands for. Keep pens in constants.
 *
 * @param meaning its line in the legend. An empty one is left out
 */
public record Pen(String meaning, Colour colour, Style style) {
    /** The palette of Okabe and Ito, which people with each kind of colour blindness can tell apart. */
    public enum Colour {
        BLUE,
        SKY,
        GREEN,
        YELLOW,
        ORANGE,
        RED,
        PURPLE,
        GREY,
        BLACK
    }

    /** Tells pens apart without colour. */
    public enum Style {
        LINE,
        BOLD,
        DASHED,
        /** Filled so that the map shows through. */
        TINTED,
        HATCHED,
        SOLID
    }
}
