/** What is replicated, to whom, and how often. */
@NullMarked
package dev.tactus.net.model;

import org.jspecify.annotations.NullMarked;
