package dev.tactus.systems.rules;

import dev.tactus.ecs.data.ComponentType;
import dev.tactus.systems.math.PlainFunctions;
import dev.tactus.systems.rules.runtime.Arithmetic;
import dev.tactus.systems.rules.runtime.ProximityQuery;
import dev.tactus.systems.rules.runtime.Sheet;
import dev.tactus.systems.rules.runtime.Turn;
import dev.tactus.systems.rules.runtime.Usage;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** One use of a function over entities: over the subject's neighbours if its filter says {@code near} or {@code around}, or else over all. */
final class AggregateCall {
    static final List<String> FUNCTIONS =
            List.of("count", "any", "all", "sum", "mean", "min", "max", "nearest", "pick");

    /** An entity counts if it has each component whose fields the arguments read. */
    final Set<ComponentType<?>> required = new LinkedHashSet<>();

    private final String function;
    private final Usage usage;
    private final Object index = new Object();
    private final Object limit = new Object();
    private final Object other = new Object();
    private final Object result = new Object();

    /** How many have counted, or for the nearest its distance. */
    private final Object second = new Object();

    /** Leaves the radius, as {@link ProximityQuery#gather} takes it. */
    private @Nullable Consumer<Assembler> radius;

    private boolean isSquare;

    AggregateCall(String function, Usage usage) {
        this.function = function;
        this.usage = usage;
        usage.draws |= function.equals("pick");
    }

    void within(Consumer<Assembler> metres, boolean square) {
        isSquare = square;
        radius = square ? metres.andThen(code -> code.op(Opcodes.DNEG)) : metres;
    }

    void other(Assembler code) {
        code.load(Opcodes.ILOAD, other);
    }

    Operand offset(String word) {
        if (radius == null) {
            throw new IllegalArgumentException(
                    (function.equals("nearest") ? "nearest looks among neighbours" : word + " is of a neighbour")
                            + "; put near(...) in the filter");
        }
        usage.readsOffsets = true;
        return new Operand(Operand.Kind.NUMBER, code -> {
            if (!word.equals("dz")) answer(code, "offsetX").op(Opcodes.DALOAD);
            if (!word.equals("dx")) answer(code, "offsetZ").op(Opcodes.DALOAD);
            if (word.equals("distance")) code.call(PlainFunctions.class, "length");
        });
    }

    /** Each test leaves a condition. Those of {@code presence} are for what is {@link #required}.  */
    Operand of(Consumer<Assembler> value, List<Consumer<Assembler>> presence, List<Consumer<Assembler>> filter) {
        if (radius != null) usage.surveys(required);
        Consumer<Assembler> measure =
                function.equals("nearest") ? offset("distance").code() : value;
        Operand.Kind kind = function.matches("any|all")
                ? Operand.Kind.CONDITION
                : function.matches("nearest|pick") ? Operand.Kind.ENTITY : Operand.Kind.NUMBER;
        return new Operand(kind, code -> {
            List<Consumer<Assembler>> tests =
                    Stream.concat(stillNeeded(presence), filter.stream()).toList();
            Label again = new Label();
            Label next = new Label();
            Label end = new Label();
            begin(code)
                    .mark(again)
                    .load(Opcodes.ILOAD, index)
                    .load(Opcodes.ILOAD, limit)
                    .jump(Opcodes.IF_ICMPGE, end);
            fetch(code).load(Opcodes.ISTORE, other);
            if (function.equals("count")) {
                count(code, tests);
            } else {
                tests.forEach(test -> code.then(test).unless(next));
                fold(code, measure, next, end);
            }
            code.mark(next).code.visitIincInsn(code.local(index), 1);
            finish(code.jump(Opcodes.GOTO, again).mark(end));
        });
    }

    /** The vicinity has made most of these tests. Only its answer for a square can hold nobody. */
    private Stream<Consumer<Assembler>> stillNeeded(List<Consumer<Assembler>> presence) {
        if (radius == null || !usage.neighboursHave(required)) return presence.stream();
        return isSquare
                ? Stream.of(code -> code.then(this::other).call(Arithmetic.class, "isSomebody"))
                : Stream.empty();
    }

    private boolean samples() {
        return radius == null && function.equals("pick");
    }

    private Assembler answer(Assembler code, String array) {
        return code.turn()
                .get(Turn.class, "vicinity")
                .get(ProximityQuery.class, array)
                .load(Opcodes.ILOAD, index);
    }

    private Assembler begin(Assembler code) {
        if (radius == null) {
            code.turn()
                    .get(Turn.class, "sheet")
                    .get(Sheet.class, "size")
                    .whole(samples() ? Turn.TRIES : 0)
                    .op(Opcodes.IADD);
        } else {
            code.turn().get(Turn.class, "vicinity").subject().then(radius).call(ProximityQuery.class, "gather");
        }
        code.load(Opcodes.ISTORE, limit).whole(0).load(Opcodes.ISTORE, index);
        code.number(function.matches("min|max") ? Double.NaN : function.equals("all") ? 1 : 0)
                .load(Opcodes.DSTORE, result);
        return code.number(function.equals("nearest") ? Double.POSITIVE_INFINITY : 0)
                .load(Opcodes.DSTORE, second);
    }

    private Assembler fetch(Assembler code) {
        if (radius != null) {
            return code.turn()
                    .get(Turn.class, "vicinity")
                    .get(ProximityQuery.class, "source")
                    .turn()
                    .get(Turn.class, "vicinity")
                    .get(ProximityQuery.class, "base")
                    .then(each -> answer(each, "steps"))
                    .op(Opcodes.IALOAD)
                    .op(Opcodes.IADD)
                    .op(Opcodes.IALOAD);
        }
        return samples()
                ? code.turn().load(Opcodes.ILOAD, index).call(Turn.class, "sample")
                : code.load(Opcodes.ILOAD, index);
    }

    /** Adds the product of the tests, since a branch on them could not be predicted. */
    private void count(Assembler code, List<Consumer<Assembler>> tests) {
        code.load(Opcodes.DLOAD, result).number(1);
        tests.forEach(test -> code.then(test).op(Opcodes.DMUL));
        code.op(Opcodes.DADD).load(Opcodes.DSTORE, result);
    }

    private void fold(Assembler code, Consumer<Assembler> value, Label next, Label end) {
        switch (function) {
            case "any" -> code.number(1).load(Opcodes.DSTORE, result).jump(Opcodes.GOTO, end);
            case "all" ->
                code.then(value).op(Opcodes.DUP2).load(Opcodes.DSTORE, result).unless(end);
            case "min", "max" ->
                code.load(Opcodes.DLOAD, result)
                        .then(value)
                        .call(Arithmetic.class, function)
                        .load(Opcodes.DSTORE, result);
            case "nearest" ->
                code.then(value)
                        .load(Opcodes.DLOAD, second)
                        .call(Arithmetic.class, "less")
                        .unless(next)
                        .then(value)
                        .load(Opcodes.DSTORE, second)
                        .then(this::other)
                        .op(Opcodes.I2D)
                        .load(Opcodes.DSTORE, result);
            case "pick" ->
                code.turn()
                        .then(this::other)
                        .call(Turn.class, "note")
                        .load(Opcodes.ILOAD, index)
                        .whole(samples() ? Turn.TRIES : 0)
                        .jump(Opcodes.IF_ICMPLT, end);
            default ->
                code.load(Opcodes.DLOAD, result)
                        .then(value)
                        .op(Opcodes.DADD)
                        .load(Opcodes.DSTORE, result)
                        .load(Opcodes.DLOAD, second)
                        .number(1)
                        .op(Opcodes.DADD)
                        .load(Opcodes.DSTORE, second);
        }
    }

    private void finish(Assembler code) {
        switch (function) {
            case "pick" -> code.turn().call(Turn.class, "pick");
            case "mean" ->
                code.load(Opcodes.DLOAD, result).load(Opcodes.DLOAD, second).op(Opcodes.DDIV);
            default -> code.load(Opcodes.DLOAD, result);
        }
    }
}
