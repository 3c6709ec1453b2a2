/** The command line, with a class for each command. */
@NullMarked
package dev.tactus.scenarios.cli;

import org.jspecify.annotations.NullMarked;
