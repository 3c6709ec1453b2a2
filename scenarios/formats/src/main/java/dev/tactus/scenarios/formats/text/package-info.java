/** What all readers and writers of text share. */
@NullMarked
package dev.tactus.scenarios.formats.text;

import org.jspecify.annotations.NullMarked;
