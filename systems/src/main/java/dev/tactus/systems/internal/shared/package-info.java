/** Small rules that several features follow alike. */
@NullMarked
package dev.tactus.systems.internal.shared;

import org.jspecify.annotations.NullMarked;
