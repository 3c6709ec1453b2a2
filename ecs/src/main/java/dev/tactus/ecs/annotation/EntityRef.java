package dev.tactus.ecs.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a {@code long} that holds an entity, so that a provisional handle in a command becomes the real one. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface EntityRef {
    /** Whether the two belong together, as a character and its controller do. The console shows the controls of each with the other's. */
    boolean linked() default false;
}
