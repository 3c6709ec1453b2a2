/** What a record can say about its fields. Files, schemas and validation all read these. */
@NullMarked
package dev.tactus.ecs.annotation;

import org.jspecify.annotations.NullMarked;
