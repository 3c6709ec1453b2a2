/** The formats of the files that a section can name. */
@NullMarked
package dev.tactus.scenarios.formats;

import org.jspecify.annotations.NullMarked;
