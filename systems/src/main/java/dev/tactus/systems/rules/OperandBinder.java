package dev.tactus.systems.rules;

import dev.tactus.components.language.Misuse;
import dev.tactus.components.language.Syntax;
import dev.tactus.components.language.Token;
import dev.tactus.components.level.ZoneCover;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Constant;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.systems.math.PlainFunctions;
import dev.tactus.systems.rules.runtime.Arithmetic;
import dev.tactus.systems.rules.runtime.Turn;
import dev.tactus.systems.rules.runtime.Usage;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/** Checks an expression of a rule, and turns it into code. */
record OperandBinder(Scope scope) {
    private static final Map<String, Integer> SIGNS =
            Map.of("+", Opcodes.DADD, "-", Opcodes.DSUB, "*", Opcodes.DMUL, "/", Opcodes.DDIV, "%", Opcodes.DREM);
    private static final Map<String, String> COMPARISONS =
            Map.of("==", "equal", "!=", "unequal", "<", "less", "<=", "atMost", ">", "more", ">=", "atLeast");

    /** With how many values each takes. */
    private static final Map<String, Integer> FUNCTIONS = Stream.concat(
                    Map.of("if", 3, "random", 0, "near", 2, "inside", 1, "nextCell", 0, "emptyCell", 0, "beside", 3)
                            .entrySet()
                            .stream(),
                    PlainFunctions.names()
                            .map(name -> Map.entry(name, PlainFunctions.OF_ONE.containsKey(name) ? 1 : 2)))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    /** Gives a misuse the place of its token. */
    static <T> T at(Syntax syntax, Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException misuse) {
            throw misuse instanceof Misuse placed ? placed : syntax.misuse(String.valueOf(misuse.getMessage()));
        }
    }

    Operand bind(Syntax syntax) {
        return at(syntax, () -> syntax.isCall() ? call(syntax) : syntax.isLeaf() ? leaf(syntax) : operation(syntax));
    }

    Consumer<Assembler> bind(Syntax syntax, Operand.Kind kind) {
        return at(syntax, () -> bind(syntax).as(kind));
    }

    Consumer<Assembler> slot(Syntax syntax) {
        return at(syntax, bind(syntax)::asSlot);
    }

    /** A value for a field, or for a comparison with one. A literal takes the form that the other is stored in. Unless it {@code declares} a name, something else must. */
    Operand like(Operand other, Syntax syntax, boolean declares) {
        Operand own = bind(syntax);
        Field<?> field = other.field();
        if (own.literal() instanceof Double number && field != null && field.kind() == FieldKind.FLOAT) {
            return Operand.of((double) number.floatValue());
        }
        if (!(own.literal() instanceof String text) || other.kind() != Operand.Kind.NAME) return own;
        if (field == null) return prefabNamed(syntax, text);
        Constant constant = Constant.of(at(syntax, () -> field.parse(text)));
        Symbol symbol = Symbol.of(text);
        if (constant == null && !declares && syntax.token().kind() == Token.Kind.STRING) {
            scope.mentions.add(new Scope.Mention(field, syntax));
        } else if (constant == null) {
            scope.usage.symbols.add(symbol);
        }
        return new Operand(
                Operand.Kind.NAME,
                code -> code.number(constant == null ? symbol.id() : constant.ordinal()),
                field,
                null);
    }

    private Operand prefabNamed(Syntax syntax, String name) {
        Symbol symbol = scope.model.prefab(syntax, name).name();
        scope.usage.symbols.add(symbol);
        return new Operand(Operand.Kind.NAME, code -> code.number(symbol.id()), null, name);
    }

    private Operand leaf(Syntax leaf) {
        return switch (leaf.token().kind()) {
            case NUMBER -> Operand.of(Double.parseDouble(leaf.text()));
            case STRING -> Operand.of(leaf.text());
            case PARAM ->
                Operand.of(Optional.ofNullable(scope.model.params().get(leaf.text()))
                        .orElseThrow(() -> new UnknownName(
                                leaf, "param", leaf.text(), scope.model.params().keySet())));
            default -> scope.resolve(leaf).value();
        };
    }

    private Operand operation(Syntax syntax) {
        String sign = syntax.text();
        if (COMPARISONS.containsKey(sign)) {
            return comparison(
                    COMPARISONS.get(sign), syntax.parts().get(0), syntax.parts().get(1));
        }
        Operand.Kind kind = SIGNS.containsKey(sign) ? Operand.Kind.NUMBER : Operand.Kind.CONDITION;
        Set<ComponentType<?>> required = Set.copyOf(scope.usage.required);
        Consumer<Assembler> first = bind(syntax.parts().get(0), kind);
        if (syntax.parts().size() == 1) {
            return new Operand(
                    kind,
                    sign.equals("-")
                            ? code -> code.then(first).op(Opcodes.DNEG)
                            : code -> code.number(1).then(first).op(Opcodes.DSUB));
        }
        Consumer<Assembler> second = bind(syntax.parts().get(1), kind);
        if (sign.equals("or")) scope.usage.requireOnly(required);
        return new Operand(
                kind,
                switch (sign) {
                    case "and" -> code -> code.then(first).choose(second, no -> no.number(0));
                    case "or" -> code -> code.then(first).choose(yes -> yes.number(1), second);
                    default -> code -> code.then(first).then(second).op(Objects.requireNonNull(SIGNS.get(sign)));
                });
    }

    private Operand comparison(String method, Syntax one, Syntax other) {
        Operand first = bind(one);
        Operand right = like(first, other, false);
        Operand left = first.literal() == null ? first : like(right, one, false);
        Operand.Kind kind =
                method.endsWith("equal") && left.kind() != Operand.Kind.CONDITION ? left.kind() : Operand.Kind.NUMBER;
        Consumer<Assembler> both =
                withKin(left, right).as(kind).andThen(withKin(right, left).as(kind));
        return new Operand(Operand.Kind.CONDITION, code -> code.then(both).call(Arithmetic.class, method));
    }

    /** An entity's prefab reads as the one that it is compared with, if it counts as that. */
    private Operand withKin(Operand prefab, Operand comparedWith) {
        if (prefab.kind() != Operand.Kind.NAME
                || prefab.field() != null
                || !(comparedWith.literal() instanceof String name)) {
            return prefab;
        }
        List<String> kin = scope.model.kin().apply(name);
        if (kin.size() < 2) return prefab;
        int ids = scope.usage.constant(IntOpenHashSet.toSet(
                kin.stream().mapToInt(each -> Symbol.of(each).id())));
        return new Operand(
                Operand.Kind.NAME,
                code -> code.turn()
                        .then(prefab.code())
                        .whole(ids)
                        .number(Symbol.of(name).id())
                        .call(Turn.class, "countedAs"));
    }

    private Operand call(Syntax call) {
        String function = call.text();
        if (AggregateCall.FUNCTIONS.contains(function)) return survey(call);
        if (function.equals("around")
                || (function.equals("near") && call.parts().size() == 1)) {
            throw new IllegalArgumentException(
                    function + "(...) picks neighbours; put it in a filter, joined by \"and\", as in count(" + function
                            + "(2) and sheep)");
        }
        if (!FUNCTIONS.containsKey(function)) {
            throw new UnknownName(
                    call,
                    "function",
                    function,
                    Stream.concat(FUNCTIONS.keySet().stream(), AggregateCall.FUNCTIONS.stream())
                            .sorted()
                            .toList());
        }
        requireCount(call, FUNCTIONS.get(function), FUNCTIONS.get(function));
        scope.usage.draws |= function.matches("random|nextCell|emptyCell");
        return switch (function) {
            case "if" -> choice(call.parts());
            case "near" -> near(call.parts().get(0), bind(call.parts().get(1), Operand.Kind.NUMBER));
            case "beside" -> beside(call.parts());
            case "inside" -> inside(call.parts().get(0));
            case "random" ->
                new Operand(Operand.Kind.NUMBER, code -> code.turn().call(Turn.class, function));
            case "nextCell", "emptyCell" -> cell(function);
            default -> {
                List<Consumer<Assembler>> values = call.parts().stream()
                        .map(part -> bind(part, Operand.Kind.NUMBER))
                        .toList();
                yield new Operand(Operand.Kind.NUMBER, code -> {
                    values.forEach(code::then);
                    code.call(PlainFunctions.class, function);
                });
            }
        };
    }

    private Operand choice(List<Syntax> parts) {
        Consumer<Assembler> test = bind(parts.get(0), Operand.Kind.CONDITION);
        Operand yes = bind(parts.get(1));
        Operand no = bind(parts.get(2));
        Operand.Kind kind =
                yes.kind() == no.kind() && yes.kind() != Operand.Kind.TEXT ? yes.kind() : Operand.Kind.NUMBER;
        Consumer<Assembler> one = yes.as(kind);
        Consumer<Assembler> other = no.as(kind);
        return new Operand(kind, code -> code.then(test).choose(one, other));
    }

    private Operand inside(Syntax name) {
        if (!(bind(name).literal() instanceof String text)) throw name.misuse("expected a zone's name in quotes");
        int zone = scope.usage.constant(scope.model.zone(name, text));
        AggregateCall survey = scope.survey;
        Consumer<Assembler> who = survey == null ? scope.placedSelf() : survey::other;
        if (survey != null) survey.required.add(Position.TYPE);
        scope.usage.locate();
        int height = scope.usage.column(Position.Y);
        scope.usage.isSerial = true;
        scope.usage.declarations.add(access -> access.queries(ZoneCover.ZONES));
        return new Operand(
                Operand.Kind.CONDITION,
                code -> code.turn().then(who).whole(zone).whole(height).call(Turn.class, "inside"));
    }

    /** A layer's value so many cells away. */
    private Operand beside(List<Syntax> parts) {
        int layer = scope.model.globalOf(parts.get(0).text());
        if (!parts.get(0).isLeaf() || !scope.model.isLayer(layer)) {
            throw parts.get(0).misuse("expected a layer's name, as in beside(grass, 1, 0)");
        }
        Consumer<Assembler> place = scope.cell()
                .andThen(bind(parts.get(1), Operand.Kind.NUMBER))
                .andThen(bind(parts.get(2), Operand.Kind.NUMBER));
        return new Operand(
                Operand.Kind.NUMBER,
                code -> code.turn().global(layer).then(place).call(Turn.class, "beside"));
    }

    private Operand cell(String function) {
        Consumer<Assembler> own = scope.cell();
        if (function.equals("nextCell")) {
            return new Operand(
                    Operand.Kind.NUMBER, code -> code.turn().then(own).call(Turn.class, function));
        }
        scope.usage.seesOthers = true;
        scope.usage.locate();
        return new Operand(Operand.Kind.NUMBER, code -> code.turn().call(Turn.class, function));
    }

    /** Whether the subject is near an entity, or near the x and z of the rule's event. */
    private Operand near(Syntax what, Consumer<Assembler> metres) {
        Consumer<Assembler> self = scope.placedSelf();
        Consumer<Assembler> place;
        if (scope.event != null
                && what.isLeaf()
                && scope.event.equals(scope.model.types().get(what.text()))) {
            place = bind(withSuffix(what, ".x"), Operand.Kind.NUMBER)
                    .andThen(bind(withSuffix(what, ".z"), Operand.Kind.NUMBER));
        } else {
            Consumer<Assembler> slot = slot(what);
            Object kept = new Object();
            int x = scope.usage.column(Position.X);
            int z = scope.usage.column(Position.Z);
            place = code -> code.then(slot)
                    .load(Opcodes.ISTORE, kept)
                    .column(x)
                    .load(Opcodes.ILOAD, kept)
                    .op(Opcodes.DALOAD)
                    .column(z)
                    .load(Opcodes.ILOAD, kept)
                    .op(Opcodes.DALOAD);
        }
        return new Operand(
                Operand.Kind.CONDITION,
                code -> code.turn()
                        .then(self)
                        .then(place)
                        .call(Turn.class, "distance")
                        .then(metres)
                        .call(Arithmetic.class, "atMost"));
    }

    static Syntax withSuffix(Syntax name, String suffix) {
        return new Syntax(
                new Token(Token.Kind.NAME, name.text() + suffix, name.token().offset()), List.of(), false, name.end());
    }

    private Operand survey(Syntax call) {
        if (scope.survey != null) {
            throw new IllegalArgumentException(call.text()
                    + "(...) cannot be used inside another function over entities; name its result with \"let\" first");
        }
        int values = call.text().matches("count|any|nearest|pick") ? 0 : 1;
        requireCount(call, values, values + 1);
        if (call.text().matches("min|max")
                && call.parts().size() == 2
                && call.parts().get(1).token().kind() == Token.Kind.NUMBER) {
            throw new IllegalArgumentException(call.text() + " goes over entities; for two numbers write "
                    + (call.text().equals("min") ? "lesser" : "greater") + "(a, b)");
        }
        AggregateCall survey = new AggregateCall(call.text(), scope.usage);
        List<Syntax> filter = new ArrayList<>(
                call.parts().stream().skip(values).flatMap(Syntax::conjuncts).toList());
        filter.stream()
                .filter(part ->
                        part.isCall() && part.parts().size() == 1 && part.text().matches("near|around"))
                .findFirst()
                .ifPresent(range -> {
                    scope.placedSelf();
                    Consumer<Assembler> metres = bind(range.parts().get(0), Operand.Kind.NUMBER)
                            .andThen(code -> code.number(0).call(PlainFunctions.class, "greater"));
                    survey.within(metres, range.text().equals("around"));
                    filter.remove(range);
                });
        filter.removeIf(
                part -> scope.componentNamed(part).map(survey.required::add).orElse(false));
        scope.usage.seesOthers = true;
        scope.survey = survey;
        try {
            Consumer<Assembler> value = values == 0
                    ? code -> code.number(1)
                    : bind(
                            call.parts().get(0),
                            call.text().equals("all") ? Operand.Kind.CONDITION : Operand.Kind.NUMBER);
            List<Consumer<Assembler>> tests = filter.stream()
                    .map(part -> bind(part, Operand.Kind.CONDITION))
                    .toList();
            return survey.of(value, presence(survey.required, survey::other), tests);
        } finally {
            scope.survey = null;
        }
    }

    /** The tests that an entity is there, and has these. */
    List<Consumer<Assembler>> presence(Set<ComponentType<?>> types, Consumer<Assembler> slot) {
        IntStream columns =
                types.isEmpty() ? IntStream.of(Usage.ALIVE) : types.stream().mapToInt(scope.usage::column);
        return columns.<Consumer<Assembler>>mapToObj(
                        column -> code -> code.column(column).then(slot).op(Opcodes.DALOAD))
                .toList();
    }

    private static void requireCount(Syntax call, int least, int most) {
        int count = call.parts().size();
        if (count < least || count > most) {
            throw new IllegalArgumentException(call.text() + " takes " + (least == most ? "" : least + " or ") + most
                    + (most == 1 ? " value" : " values") + ", not " + count);
        }
    }
}
