/** The formats of the files that a section can name. */
@NullMarked
package dev.tactus.scenarios.internal.formats;

import org.jspecify.annotations.NullMarked;
