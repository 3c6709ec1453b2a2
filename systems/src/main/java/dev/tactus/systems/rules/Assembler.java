package dev.tactus.systems.rules;

import dev.tactus.systems.rules.runtime.Program;
import dev.tactus.systems.rules.runtime.Turn;
import dev.tactus.systems.rules.runtime.Usage;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes one {@link Program}. What is added to it runs for each subject. */
final class Assembler {
    private static final int TURN = 1;
    private static final int ORDER = 2;
    private static final int INDEX = 3;
    private static final int END = 4;
    private static final int SUBJECT = 5;

    private static final String NAME = Type.getInternalName(Program.class) + "Code";

    final MethodVisitor code;
    final Label endOfTurn = new Label();
    private final Label nextTurn = new Label();
    private final Label end = new Label();

    private final Usage usage;
    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final Map<Object, Integer> locals = new HashMap<>();
    private int nextLocal = SUBJECT + 1;

    /** Unless the subjects are {@code listed}, each is its index, which lets the JIT use vectors. */
    Assembler(Usage usage, int globals, boolean listed) {
        this.usage = usage;
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL, NAME, null, "java/lang/Object", new String[] {
            Type.getInternalName(Program.class)
        });
        MethodVisitor constructor = writer.visitMethod(0, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
        code = writer.visitMethod(
                Opcodes.ACC_PUBLIC,
                "run",
                Type.getMethodDescriptor(
                        Type.VOID_TYPE,
                        Type.getType(Turn.class),
                        Type.getType(int[].class),
                        Type.INT_TYPE,
                        Type.INT_TYPE),
                null,
                null);
        fetch("columns", usage.columns.size());
        fetch("globals", globals);
        startTurn(listed);
        if (usage.draws) turn().subject().call(Turn.class, "drawFor");
    }

    /** Puts each array of one of the turn's fields into a local variable. */
    private void fetch(String field, int arrays) {
        for (int i = 0; i < arrays; i++) {
            turn().get(Turn.class, field).whole(i).op(Opcodes.AALOAD).load(Opcodes.ASTORE, field + i);
        }
    }

    private void startTurn(boolean listed) {

        mark(nextTurn).code.visitVarInsn(Opcodes.ILOAD, INDEX);
        code.visitVarInsn(Opcodes.ILOAD, END);
        jump(Opcodes.IF_ICMPGE, end);
        if (listed) code.visitVarInsn(Opcodes.ALOAD, ORDER);
        code.visitVarInsn(Opcodes.ILOAD, INDEX);
        if (listed) op(Opcodes.IALOAD);
        code.visitVarInsn(Opcodes.ISTORE, SUBJECT);
    }

    Program finish() {
        mark(endOfTurn);
        if (usage.despawns && usage.follows) turn().call(Turn.class, "endTurn");
        code.visitIincInsn(INDEX, 1);
        jump(Opcodes.GOTO, nextTurn).mark(end).op(Opcodes.RETURN).code.visitMaxs(0, 0);
        try {
            return Program.load(writer.toByteArray());
        } catch (MethodTooLargeException tooLong) {
            throw new IllegalArgumentException("this rule is too long; split it in two", tooLong);
        }
    }

    /** The local variable of a key, with room for a double. */
    int local(Object key) {
        return locals.computeIfAbsent(key, unused -> (nextLocal += 2) - 2);
    }

    Assembler op(int opcode) {
        code.visitInsn(opcode);
        return this;
    }

    Assembler load(int opcode, Object key) {
        code.visitVarInsn(opcode, local(key));
        return this;
    }

    Assembler subject() {
        code.visitVarInsn(Opcodes.ILOAD, SUBJECT);
        return this;
    }

    Assembler turn() {
        code.visitVarInsn(Opcodes.ALOAD, TURN);
        return this;
    }

    Assembler effects() {
        return turn().get(Turn.class, "effects");
    }

    Assembler column(int column) {
        return load(Opcodes.ALOAD, "columns" + column);
    }

    Assembler global(int global) {
        return load(Opcodes.ALOAD, "globals" + global);
    }

    Assembler whole(int number) {
        code.visitLdcInsn(number);
        return this;
    }

    Assembler number(double number) {
        code.visitLdcInsn(number);
        return this;
    }

    Assembler then(Consumer<Assembler> part) {
        part.accept(this);
        return this;
    }

    Assembler get(Class<?> owner, String name) {
        Class<?> type = Stream.of(owner.getDeclaredFields())
                .filter(field -> field.getName().equals(name))
                .findAny()
                .orElseThrow()
                .getType();
        code.visitFieldInsn(Opcodes.GETFIELD, Type.getInternalName(owner), name, Type.getDescriptor(type));
        return this;
    }

    /** The class has one method of this name. */
    Assembler call(Class<?> owner, String name) {
        Method method = Stream.of(owner.getDeclaredMethods())
                .filter(each -> each.getName().equals(name))
                .findAny()
                .orElseThrow();
        int opcode = Modifier.isStatic(method.getModifiers()) ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
        code.visitMethodInsn(opcode, Type.getInternalName(owner), name, Type.getMethodDescriptor(method), false);
        return this;
    }

    Assembler jump(int opcode, Label to) {
        code.visitJumpInsn(opcode, to);
        return this;
    }

    Assembler mark(Label here) {
        code.visitLabel(here);
        return this;
    }

    /** Takes a double, and jumps if that is 0. */
    Assembler unless(Label to) {
        return op(Opcodes.DCONST_0).op(Opcodes.DCMPL).jump(Opcodes.IFEQ, to);
    }

    /** Takes a double, and runs one part if that is not 0, and else the other. */
    Assembler choose(Consumer<Assembler> yes, Consumer<Assembler> no) {
        Label otherwise = new Label();
        Label end = new Label();
        return unless(otherwise)
                .then(yes)
                .jump(Opcodes.GOTO, end)
                .mark(otherwise)
                .then(no)
                .mark(end);
    }
}
