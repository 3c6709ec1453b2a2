/** Batches on Apache Spark. */
@NullMarked
package dev.tactus.cluster;

import org.jspecify.annotations.NullMarked;
