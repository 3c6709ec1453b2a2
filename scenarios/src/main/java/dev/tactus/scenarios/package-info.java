/** Worlds from scenario files, and maps from map files. Start at {@link dev.tactus.scenarios.Scenario}. */
@NullMarked
package dev.tactus.scenarios;

import org.jspecify.annotations.NullMarked;
