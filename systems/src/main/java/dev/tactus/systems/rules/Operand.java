package dev.tactus.systems.rules;

import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.systems.rules.runtime.Usage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * A bound part of an expression. Its code leaves one double.
 *
 * @param field the one that it reads
 * @param literal its value, if that is known: a text or a number
 */
record Operand(
        Kind kind,
        Consumer<Assembler> code,
        @Nullable Field<?> field,
        @Nullable Object literal) {
    enum Kind {
        NUMBER("a number"),
        CONDITION("a condition"),
        /** An enum, a symbol or a prefab. */
        NAME("a name"),
        TEXT("a text"),
        ENTITY("an entity");

        final String description;

        Kind(String description) {
            this.description = description;
        }

        static Kind of(Field<?> field) {
            return switch (field.kind()) {
                case BOOLEAN -> CONDITION;
                case ENUM, SYMBOL -> NAME;
                case ENTITY -> ENTITY;
                default -> NUMBER;
            };
        }
    }

    Operand(Kind kind, Consumer<Assembler> code) {
        this(kind, code, null, null);
    }

    /** Of a number, a truth or a text. */
    static Operand of(Object value) {
        if (value instanceof Boolean truth) return new Operand(Kind.CONDITION, code -> code.number(truth ? 1 : 0));
        if (value instanceof Double number) return new Operand(Kind.NUMBER, code -> code.number(number), null, number);
        return new Operand(
                Kind.TEXT, code -> code.number(Symbol.of((String) value).id()), null, value);
    }

    /** A condition counts as a number, and an entity as the condition that it is somebody. */
    Consumer<Assembler> as(Kind wanted) {
        if (kind == wanted || (kind == Kind.CONDITION && wanted == Kind.NUMBER)) return code;
        if (kind == Kind.ENTITY && wanted == Kind.CONDITION) {
            return each -> each.column(Usage.ALIVE).then(asSlot()).op(Opcodes.DALOAD);
        }
        throw new IllegalArgumentException("expected " + wanted.description + ", found " + kind.description);
    }

    /** Its code leaves an int. */
    Consumer<Assembler> asSlot() {
        Consumer<Assembler> entity = as(Kind.ENTITY);
        return each -> each.then(entity).op(Opcodes.D2I);
    }
}
