/** Batches on Apache Spark. Use a dispatcher from one thread at a time. */
@NullMarked
package dev.tactus.cluster;

import org.jspecify.annotations.NullMarked;
