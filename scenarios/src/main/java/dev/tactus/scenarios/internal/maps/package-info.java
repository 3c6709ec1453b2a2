/** Not API. Readers of map formats and their queries. */
@NullMarked
package dev.tactus.scenarios.internal.maps;

import org.jspecify.annotations.NullMarked;
