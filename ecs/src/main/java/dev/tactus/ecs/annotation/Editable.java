package dev.tactus.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets a game master change a field of a component while the world runs. The console shows it as a control of the
 * selected entity. Only the record's own primitives, enums and symbols can have it, not nested values.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Editable {
    /** By default the field's name, in words. */
    String label() default "";

    /** By default that of the component's name, in words. */
    String category() default "";

    String subCategory() default "";

    /** Lower ones come first, and equal ones in the order of the fields. */
    int order() default 0;

    /** Narrows the field's {@link Range} for a game master. */
    double min() default Double.NEGATIVE_INFINITY;

    double max() default Double.POSITIVE_INFINITY;
}
