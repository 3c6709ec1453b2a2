/** A YAML document as a tree in which each value knows where it was written. */
@NullMarked
package dev.tactus.scenarios.formats.tree;

import org.jspecify.annotations.NullMarked;
