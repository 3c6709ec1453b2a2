/** Not API. The checked views through which systems and hosts reach the store. */
@NullMarked
package dev.tactus.ecs.internal.view;

import org.jspecify.annotations.NullMarked;
