/** The entries of {@code tactus explain}, which are also the manual's reference. */
@NullMarked
package dev.tactus.scenarios.cli.reference;

import org.jspecify.annotations.NullMarked;
