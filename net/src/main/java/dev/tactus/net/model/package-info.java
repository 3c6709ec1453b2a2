/** What is replicated, to whom, and how often. These are immutable, so any thread may share them. */
@NullMarked
package dev.tactus.net.model;

import org.jspecify.annotations.NullMarked;
