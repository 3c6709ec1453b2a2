/**
 * From a scenario's tree to its validated definition. Start at {@code ScenarioBinder}, which calls a binder for
 * each general part of the file. A {@code Section} is the part that belongs to one feature, such as IK.
 */
@NullMarked
package dev.tactus.scenarios.definition.bind;

import org.jspecify.annotations.NullMarked;
