/** What a migration step sees of a snapshot: its values by name, apart from the code that saved them. */
@NullMarked
package dev.tactus.ecs.migration;

import org.jspecify.annotations.NullMarked;
