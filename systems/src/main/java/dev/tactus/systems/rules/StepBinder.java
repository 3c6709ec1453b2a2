package dev.tactus.systems.rules;

import dev.tactus.components.language.ExpressionParser;
import dev.tactus.components.language.Syntax;
import dev.tactus.components.language.Token;
import dev.tactus.components.motion.Position;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Constant;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.IntField;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.tick.Access;
import dev.tactus.systems.rules.runtime.Arithmetic;
import dev.tactus.systems.rules.runtime.Assignment;
import dev.tactus.systems.rules.runtime.CompiledRule;
import dev.tactus.systems.rules.runtime.Effects;
import dev.tactus.systems.rules.runtime.Turn;
import dev.tactus.systems.rules.runtime.Usage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.objectweb.asm.Opcodes;

/** Reads one of a rule's steps, and turns it into code. */
final class StepBinder {
    private final Scope scope;
    private final Usage usage;
    private final OperandBinder operands;
    private final ExpressionParser parser;

    private StepBinder(Scope scope, String text) {
        this.scope = scope;
        usage = scope.usage;
        operands = new OperandBinder(scope);
        parser = new ExpressionParser(text);
    }

    static Consumer<Assembler> bind(Scope scope, String text) {
        StepBinder binder = new StepBinder(scope, text);
        Consumer<Assembler> code = binder.sequence();
        if (!binder.parser.isAtEnd()) throw binder.parser.expected("\";\" or the end");
        return code;
    }

    private Consumer<Assembler> sequence() {
        List<Consumer<Assembler>> steps = new ArrayList<>();
        do {
            Syntax word = parser.name();
            steps.add(OperandBinder.at(word, () -> step(word)));
        } while (parser.skip(";"));
        return code -> steps.forEach(code::then);
    }

    private Consumer<Assembler> step(Syntax word) {
        return switch (word.text()) {
            case "if" -> branch();
            case "let" -> let();
            case "stop" -> code -> code.jump(Opcodes.GOTO, code.endOfTurn);
            case "despawn" -> despawn();
            case "spawn" -> spawn();
            case "emit" -> emit();
            case "add", "remove", "switch" -> change(word.text());
            case "go", "follow", "hold" -> steer(word.text());
            default -> assign(word);
        };
    }

    private Consumer<Assembler> branch() {
        Syntax condition = parser.expression();
        parser.require("then");
        Consumer<Assembler> test = operands.bind(condition, Operand.Kind.CONDITION);
        Consumer<Assembler> yes = block();
        Consumer<Assembler> no = parser.skip("else") ? block() : code -> {};
        return code -> code.then(test).choose(yes, no);
    }

    /** What it names ends with it. */
    private Consumer<Assembler> block() {
        Map<String, Operand> outer = scope.lets;
        scope.lets = new HashMap<>(outer);
        try {
            return parser.nested(this::sequence);
        } finally {
            scope.lets = outer;
        }
    }

    private Consumer<Assembler> let() {
        String name = Model.requireName(parser.name().text());
        parser.require("=");
        Operand value = operands.bind(parser.expression());
        Object local = new Object();
        scope.lets.put(
                name,
                new Operand(value.kind(), code -> code.load(Opcodes.DLOAD, local), value.field(), value.literal()));
        return code -> code.then(value.code()).load(Opcodes.DSTORE, local);
    }

    private Consumer<Assembler> assign(Syntax name) {
        Scope.Target target = scope.resolve(name);
        int sign = parser.skip("+=") ? Opcodes.DADD : parser.skip("-=") ? Opcodes.DSUB : Opcodes.NOP;
        if (sign == Opcodes.NOP && !parser.skip("=")) throw parser.expected("=, += or -=");
        Operand old = target.value();
        Consumer<Assembler> given = valueFor(old, parser.expression());
        Consumer<Assembler> value = sign == Opcodes.NOP
                ? given
                : old.as(Operand.Kind.NUMBER).andThen(given).andThen(code -> code.op(sign));
        if (target.global() >= 0) {
            usage.isSerial = true;
            return scope.globalAt(target.global()).andThen(value).andThen(code -> code.op(Opcodes.DASTORE));
        }
        if (name.text().equals("cell")) {
            Consumer<Assembler> self = scope.placedSelf();
            usage.written.addAll(List.of(Position.X, Position.Z));
            return code -> code.turn().then(self).then(value).call(Turn.class, "moveToCell");
        }
        if (target.owner() == null || old.field() == null) {
            throw new IllegalArgumentException(name.text() + " cannot be set; name a field, a variable or a layer");
        }
        return store(old.field(), target.owner(), fitted(old.field(), value));
    }

    private Consumer<Assembler> valueFor(Operand old, Syntax syntax) {
        if (old.kind() == Operand.Kind.NAME
                && syntax.isLeaf()
                && syntax.token().kind() == Token.Kind.NAME
                && !scope.knows(syntax.text())) {
            throw syntax.misuse(
                    "unknown name \"" + syntax.text() + "\"; if it is this field's value, put it in quotes");
        }
        Operand value = operands.like(
                old, syntax, old.field() != null && declaresNames(old.field().owner()));
        if (old.kind() == Operand.Kind.NAME
                && value.kind() == Operand.Kind.NAME
                && !Objects.equals(constantsOf(old), constantsOf(value))) {
            throw syntax.misuse("this field has other names to choose from; give one of its own in quotes");
        }
        return OperandBinder.at(syntax, () -> value.as(old.kind()));
    }

    /** A built-in event can only name what its plugin knows. */
    private static boolean declaresNames(RecordType<?> type) {
        return type instanceof ComponentType<?> || !type.name().startsWith("tactus.");
    }

    private static List<Constant> constantsOf(Operand name) {
        return name.field() == null ? List.of() : name.field().constants();
    }

    /** As the field will hold it. */
    private static Consumer<Assembler> fitted(Field<?> field, Consumer<Assembler> value) {
        return code -> {
            code.then(value);
            if (Double.isFinite(field.min()) || Double.isFinite(field.max())) {
                code.number(field.min()).number(field.max()).call(Arithmetic.class, "clamp");
            }
            if (field.kind() == FieldKind.FLOAT) code.op(Opcodes.D2F).op(Opcodes.F2D);
            if (field instanceof IntField) code.op(Opcodes.D2I).op(Opcodes.I2D);
        };
    }

    /** It does nothing to an entity that lacks the component. */
    private Consumer<Assembler> store(Field<?> field, Consumer<Assembler> owner, Consumer<Assembler> value) {
        if (field.isRelationship()) {
            throw new IllegalArgumentException(
                    "a rule cannot set a relationship; emit an event for that, such as attach");
        }
        boolean moves = field.equals(Position.X) || field.equals(Position.Z);
        if (moves) usage.locate();
        usage.written.addAll(moves ? List.of(Position.X, Position.Z) : List.of(field));
        int assignment = usage.constant(new Assignment(field, usage));
        Object slot = new Object();
        Object kept = new Object();
        Consumer<Assembler> write = code -> {
            code.then(value).load(Opcodes.DSTORE, kept);
            code.effects()
                    .load(Opcodes.ILOAD, slot)
                    .whole(usage.column(field))
                    .whole(assignment)
                    .load(Opcodes.DLOAD, kept)
                    .call(Effects.class, "tell");
            if (!moves) {
                code.column(usage.column(field))
                        .load(Opcodes.ILOAD, slot)
                        .load(Opcodes.DLOAD, kept)
                        .op(Opcodes.DASTORE);
                return;
            }
            code.turn().load(Opcodes.ILOAD, slot);
            for (FloatField axis : List.of(Position.X, Position.Z)) {
                if (axis.equals(field)) code.load(Opcodes.DLOAD, kept);
                else code.column(usage.column(axis)).load(Opcodes.ILOAD, slot).op(Opcodes.DALOAD);
            }
            code.call(Turn.class, "moveTo");
        };
        return code -> code.then(owner)
                .load(Opcodes.ISTORE, slot)
                .column(usage.column(field.owner()))
                .load(Opcodes.ILOAD, slot)
                .op(Opcodes.DALOAD)
                .choose(write, none -> {});
    }

    private Consumer<Assembler> despawn() {
        Consumer<Assembler> slot =
                parser.isAtEnd() || parser.peek().is(";") || parser.peek().is("else")
                        ? scope.self()
                        : operands.slot(parser.expression());
        usage.isSerial = true;
        usage.declarations.add(Access::despawns);
        usage.despawns = true;
        return code -> code.effects().then(slot).call(Effects.class, "despawn");
    }

    /** Where its parent is, if both have a position, or in the middle of the rule's cell. */
    private Consumer<Assembler> spawn() {
        Syntax name = parser.name();
        Prefab named = scope.model.prefab(name, name.text());
        boolean hasParent = scope.subjects == CompiledRule.Subjects.ENTITIES;
        int prefab = usage.constant(named);
        usage.isSerial = true;
        usage.spawned.add(named);
        usage.declarations.add(access -> access.spawns(named));
        Consumer<Assembler> all = code -> code.effects()
                .then(hasParent ? Assembler::subject : none -> none.whole(0))
                .whole(prefab)
                .call(Effects.class, "spawn");
        if (hasParent && named.types().contains(Position.TYPE)) all = all.andThen(atTheParent());
        if (scope.subjects == CompiledRule.Subjects.CELLS && named.types().contains(Position.TYPE)) {
            all = all.andThen(setter(Position.X, code -> code.turn().subject().call(Turn.class, "middleX"), "edit"))
                    .andThen(setter(Position.Z, code -> code.turn().subject().call(Turn.class, "middleZ"), "edit"));
        }
        return all.andThen(fields("edit", key -> fieldOf(named, key)));
    }

    /** A parent without a position has its turn too, and leaves the prefab's as it is. */
    private Consumer<Assembler> atTheParent() {
        Consumer<Assembler> isPlaced = scope.has(Position.TYPE);
        Consumer<Assembler> copy = Position.TYPE.fields().stream()
                .map(axis -> setter(axis, scope.get(axis), "edit"))
                .reduce(Consumer::andThen)
                .orElseThrow();
        Position.TYPE.fields().forEach(usage::reads);
        return code -> code.then(isPlaced).choose(copy, none -> {});
    }

    private Field<?> fieldOf(Prefab prefab, Syntax key) {
        String component = key.text().replaceFirst("\\..*", "");
        if (!(scope.model.types().get(component) instanceof Component<?> type)
                || !prefab.types().contains(type)) {
            throw key.misuse(
                    "the prefab \"" + prefab.name() + "\" has no component \"" + component + "\"; add it there");
        }
        return fieldOf(type, key, key.text().substring(Math.min(key.text().length(), component.length() + 1)));
    }

    private static Field<?> fieldOf(RecordType<?> type, Syntax at, String name) {
        return type.findField(name)
                .orElseThrow(() -> new UnknownName(
                        at,
                        "field",
                        name,
                        type.fields().stream().map(Field::name).toList()));
    }

    private Consumer<Assembler> emit() {
        EventType<?> type = scope.model.type(parser.name(), EventType.class, "event");
        int constant = usage.constant(type);
        usage.declarations.add(access -> access.emits(type));
        Consumer<Assembler> fields = fields("fill", key -> fieldOf(type, key, key.text()));
        return code ->
                code.effects().whole(constant).call(Effects.class, "emit").then(fields);
    }

    /** {@code add C to E with ...}, {@code remove C from E} or {@code switch C of E on}. Without an entity, it is the subject. */
    private Consumer<Assembler> change(String verb) {
        ComponentType<?> type = scope.model.type(parser.name(), ComponentType.class, "component");
        Consumer<Assembler> slot = parser.skip(verb.equals("add") ? "to" : verb.equals("remove") ? "from" : "of")
                ? operands.slot(parser.expression())
                : scope.self();
        int constant = usage.constant(type);
        Consumer<Assembler> start = code -> code.effects().then(slot).whole(constant);
        if (verb.equals("switch")) {
            int on = parser.skip("on") ? 1 : 0;
            if (on == 0 && !parser.skip("off")) throw parser.expected("on or off");
            usage.declarations.add(access -> access.switches(type));
            return start.andThen(code -> code.whole(on).call(Effects.class, "turn"));
        }
        usage.declarations.add(verb.equals("add") ? access -> access.adds(type) : access -> access.removes(type));
        return start.andThen(code -> code.call(Effects.class, verb))
                .andThen(verb.equals("add") ? fields("fill", key -> fieldOf(type, key, key.text())) : code -> {});
    }

    /** {@code with a = 1, b = 2}, if that comes next. */
    private Consumer<Assembler> fields(String method, Function<Syntax, Field<?>> fields) {
        List<Consumer<Assembler>> setters = new ArrayList<>();
        for (boolean more = parser.skip("with"); more; more = parser.skip(",")) {
            Field<?> field = fields.apply(parser.name());
            parser.require("=");
            setters.add(setter(
                    field,
                    valueFor(new Operand(Operand.Kind.of(field), code -> {}, field, null), parser.expression()),
                    method));
        }
        return code -> setters.forEach(code::then);
    }

    private Consumer<Assembler> setter(Field<?> field, Consumer<Assembler> value, String method) {
        int constant = usage.constant(field);
        return code -> code.effects().whole(constant).then(fitted(field, value)).call(Effects.class, method);
    }

    /** {@code go to X, Z within R}, {@code follow E within R} or {@code hold}. */
    private Consumer<Assembler> steer(String verb) {
        if (!scope.model.types().containsValue(Walker.TYPE)) {
            throw new IllegalArgumentException("this moves a walker; add \"navigation\" under plugins");
        }
        Consumer<Assembler> values = scope.self();
        usage.isSerial = true;
        usage.goes = true;
        if (verb.equals("go")) {
            parser.require("to");
            values = values.andThen(operands.bind(parser.expression(), Operand.Kind.NUMBER));
            parser.require(",");
            values = values.andThen(operands.bind(parser.expression(), Operand.Kind.NUMBER));
        }
        if (verb.equals("follow")) values = values.andThen(operands.slot(parser.expression()));
        if (!verb.equals("hold")) {
            values = values.andThen(
                    parser.skip("within")
                            ? operands.bind(parser.expression(), Operand.Kind.NUMBER)
                            : code -> code.number(0));
        }
        Consumer<Assembler> all = values;
        return code -> code.effects().then(all).call(Effects.class, verb);
    }
}
