package dev.tactus.scenarios.definition.expr;

import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;

/**
 * The text of an expression.
 *
 * @param start the place of its first character
 */
public record ExpressionText(String text, Place start) {
    BadInputException mistake(int offset, String message) {
        return new BadInputException(
                start.column() == 0 ? start : start.at(start.line(), start.column() + offset), message);
    }
}
