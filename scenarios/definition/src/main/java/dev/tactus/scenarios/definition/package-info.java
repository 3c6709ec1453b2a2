/** What a scenario is once it is bound, and the text, changes and files that it was loaded from. */
@NullMarked
package dev.tactus.scenarios.definition;

import org.jspecify.annotations.NullMarked;
