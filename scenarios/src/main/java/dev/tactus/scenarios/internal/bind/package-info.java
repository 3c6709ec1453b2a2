/** Not API. From a scenario's tree to its validated definition, with a binder for each section. */
@NullMarked
package dev.tactus.scenarios.internal.bind;

import org.jspecify.annotations.NullMarked;
