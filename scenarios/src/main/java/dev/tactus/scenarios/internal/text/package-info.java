/** Not API. What all readers and writers of text share. */
@NullMarked
package dev.tactus.scenarios.internal.text;

import org.jspecify.annotations.NullMarked;
