/** Readers of map formats and their queries. */
@NullMarked
package dev.tactus.scenarios.formats.maps;

import org.jspecify.annotations.NullMarked;
