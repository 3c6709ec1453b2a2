/** What an agent can see and hear, and what it then knows. */
@NullMarked
package dev.tactus.components.perception;

import org.jspecify.annotations.NullMarked;
