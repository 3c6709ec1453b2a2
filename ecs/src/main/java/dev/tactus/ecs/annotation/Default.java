package dev.tactus.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The value of a field that nobody has set, written as in a scenario file: {@code "0.3"}, {@code "true"},
 * {@code "WALKING"}. A vector or nested record takes a value per field: {@code "0, 1, 0"}. Without this annotation a
 * field starts as zero, false, the first enum constant, the empty symbol or the identity rotation.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Default {
    String value();
}
