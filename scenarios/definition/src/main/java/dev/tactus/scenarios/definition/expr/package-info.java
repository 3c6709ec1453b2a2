/** The expressions of scenario files, compiled to trees of lambdas that allocate nothing when they run. */
@NullMarked
package dev.tactus.scenarios.definition.expr;

import org.jspecify.annotations.NullMarked;
