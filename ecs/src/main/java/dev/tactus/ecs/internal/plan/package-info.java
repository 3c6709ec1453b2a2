/** Not API. What is worked out once from the systems' declarations: their order, their stages and the reserves. */
@NullMarked
package dev.tactus.ecs.internal.plan;

import org.jspecify.annotations.NullMarked;
