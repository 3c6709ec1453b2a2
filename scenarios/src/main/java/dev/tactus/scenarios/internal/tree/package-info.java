/** Not API. A YAML document as a tree in which each value knows where it was written. */
@NullMarked
package dev.tactus.scenarios.internal.tree;

import org.jspecify.annotations.NullMarked;
