package dev.tactus.ecs.data;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a record, or a value nested in one, is taken apart into flat field values and put together again. */
final class RecordShape {
    private final Class<?> type;
    private final Handle constructor;
    private final List<Part> parts;

    /** One constructor argument. It is a single field when {@code nested} is null. */
    record Part(String name, Handle getter, @Nullable RecordShape nested) {}

    /** Looks a method up. */
    @FunctionalInterface
    interface Finder {
        MethodHandle find() throws ReflectiveOperationException;
    }

    /** A method that takes its arguments as objects. The JVM generates classes for each signature, so it is looked up only when it is first called. */
    static final class Handle {
        private final Finder finder;
        private volatile @Nullable MethodHandle found;

        Handle(Finder finder) {
            this.finder = finder;
        }

        Object call(Object... arguments) throws Throwable {
            MethodHandle handle = found;
            if (handle == null) {
                handle = finder.find()
                        .asType(MethodType.genericMethodType(arguments.length))
                        .asSpreader(Object[].class, arguments.length);
                found = handle;
            }
            return (Object) handle.invokeExact(arguments);
        }
    }

    RecordShape(Class<?> type, Handle constructor, List<Part> parts) {
        this.type = type;
        this.constructor = constructor;
        this.parts = List.copyOf(parts);
    }

    void flatten(Object value, List<Object> into) {
        for (Part part : parts) {
            Object inner = call(part.getter(), value);
            if (inner == null) {
                throw new IllegalArgumentException(type.getSimpleName() + "." + part.name()
                        + " is null; a column cannot hold null, so give it a value");
            }
            if (part.nested() == null) into.add(inner);
            else part.nested().flatten(inner, into);
        }
    }

    Object assemble(Iterator<?> values) {
        Object[] arguments = new Object[parts.size()];
        for (int i = 0; i < arguments.length; i++) {
            RecordShape nested = parts.get(i).nested();
            arguments[i] = nested == null ? values.next() : nested.assemble(values);
        }
        return call(constructor, arguments);
    }

    private Object call(Handle handle, Object... arguments) {
        try {
            return handle.call(arguments);
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable checked) {
            throw new IllegalStateException(type.getSimpleName() + " threw a checked exception", checked);
        }
    }
}
