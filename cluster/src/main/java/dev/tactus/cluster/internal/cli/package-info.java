/** The program for spark-submit. */
@NullMarked
package dev.tactus.cluster.internal.cli;

import org.jspecify.annotations.NullMarked;
