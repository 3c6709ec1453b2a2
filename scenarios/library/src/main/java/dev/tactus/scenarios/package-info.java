/** Worlds from scenario files, and maps from map files. Start at {@link dev.tactus.scenarios.Scenario}. A loaded scenario is immutable, and any threads may make worlds from it at once. A loader and a batch belong to one thread. */
@NullMarked
package dev.tactus.scenarios;

import org.jspecify.annotations.NullMarked;
