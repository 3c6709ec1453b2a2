/** Not API. The command line, with a class for each command. */
@NullMarked
package dev.tactus.scenarios.internal.cli;

import org.jspecify.annotations.NullMarked;
