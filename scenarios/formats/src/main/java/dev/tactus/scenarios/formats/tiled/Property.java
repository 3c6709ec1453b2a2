package dev.tactus.scenarios.formats.tiled;

import dev.tactus.scenarios.input.Place;
import java.util.List;
import java.util.Map;

/** The value of a custom property, with its class's defaults filled in and its enum spelt out. */
sealed interface Property {
    /** The type of a whole number that JSON gives without one. */
    String UNTYPED_NUMBER = "untyped";

    Place place();

    /** A string, number, boolean or enum. With {@code mayBeId}, only its use can tell a number from an object's id. */
    record Text(String text, boolean mayBeId, Place place) implements Property {}

    /** The id of another object, or 0 for none. */
    record Reference(String id, Place place) implements Property {}

    /** The value of a class. Unless it is {@code edited}, it holds only that class's defaults. */
    record Members(Map<String, Property> byName, boolean edited, Place place) implements Property {}

    /** A list. */
    record Items(List<Property> items, Place place) implements Property {}
}
