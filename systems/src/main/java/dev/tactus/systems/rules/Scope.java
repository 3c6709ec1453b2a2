package dev.tactus.systems.rules;

import dev.tactus.components.language.Syntax;
import dev.tactus.components.language.Token;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.systems.rules.runtime.CompiledRule;
import dev.tactus.systems.rules.runtime.Globals;
import dev.tactus.systems.rules.runtime.Sheet;
import dev.tactus.systems.rules.runtime.Turn;
import dev.tactus.systems.rules.runtime.Usage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The names that a rule can use, and what each stands for where it is used. */
final class Scope {
    static final List<String> WORDS = List.of(
            "true",
            "false",
            "none",
            "self",
            "other",
            "tick",
            "seconds",
            "dt",
            "cell",
            "prefab",
            "dx",
            "dz",
            "distance");

    final Usage usage = new Usage();
    final ModelNames model;
    final CompiledRule.Subjects subjects;
    final @Nullable EventType<?> event;

    /** What {@code let} has named, each with its local variable. */
    Map<String, Operand> lets = new HashMap<>();

    /** The function over entities whose arguments are being bound, if any. Plain names are then of each of those. */
    @Nullable
    AggregateCall survey;

    Scope(ModelNames model, CompiledRule.Subjects subjects, @Nullable EventType<?> event) {
        this.model = model;
        this.subjects = subjects;
        this.event = event;
    }

    /** The quoted names that the present text expects the scenario to give their fields. */
    final List<Mention> mentions = new ArrayList<>();

    record Mention(Field<?> field, Syntax name) {}

    /** Something that a name leads to, which a step may be able to set. {@code owner} leaves the slot of the field's entity. */
    record Target(Operand value, @Nullable Consumer<Assembler> owner, int global) {
        Target(Operand value) {
            this(value, null, -1);
        }
    }

    Target resolve(Syntax name) {
        String[] path = name.text().split("\\.", -1);
        String first = path[0];
        if (lets.containsKey(first)) return follow(new Target(lets.get(first)), path, 1, name);
        if (first.equals("self") && path.length > 1) return own(path, 1, name);
        if (WORDS.contains(first) && !first.equals(Sheet.PREFAB)) return follow(new Target(word(first)), path, 1, name);
        if (model.globalOf(first) >= 0) return follow(global(model.globalOf(first)), path, 1, name);
        if (event != null && event.equals(model.types().get(first))) return eventField(event, path, name);
        if (!first.equals(Sheet.PREFAB) && !(model.types().get(first) instanceof ComponentType<?>)) {
            throw unknown(first, name);
        }
        return survey == null ? own(path, 0, name) : member(survey::other, survey.required, path, 0, name);
    }

    boolean knows(String name) {
        return name.contains(".") || lets.containsKey(name) || WORDS.contains(name);
    }

    /** The component that a part of a filter asks for outright. */
    Optional<ComponentType<?>> componentNamed(Syntax part) {
        boolean isName = part.isLeaf() && part.token().kind() == Token.Kind.NAME && !lets.containsKey(part.text());
        return isName && model.types().get(part.text()) instanceof ComponentType<?> type
                ? Optional.of(type)
                : Optional.empty();
    }

    /** Its code leaves the subject's slot. */
    Consumer<Assembler> self() {
        if (subjects == CompiledRule.Subjects.ENTITIES) return Assembler::subject;
        throw new IllegalArgumentException(
                subjects == CompiledRule.Subjects.CELLS
                        ? "this needs an entity, and the rule is for cells; for the cells round one, write beside(layer, 1, 0)"
                        : "this needs an entity, and the rule is for none; give it an \"each\"");
    }

    /** Likewise, for one that has a position. */
    Consumer<Assembler> placedSelf() {
        usage.locate();
        usage.required.add(Position.TYPE);
        return self();
    }

    /** A field of the subject, which must have the component. */
    Consumer<Assembler> get(Field<?> field) {
        return read(Operand.Kind.NUMBER, field, self()).code();
    }

    Consumer<Assembler> has(ComponentType<?> type) {
        return read(Operand.Kind.CONDITION, type, self()).code();
    }

    Consumer<Assembler> set(Field<?> field, Consumer<Assembler> value) {
        int column = usage.column(field);
        usage.written.add(field);
        return code -> code.column(column).subject().then(value).op(Opcodes.DASTORE);
    }

    /** Its code leaves an int. */
    Consumer<Assembler> cell() {
        model.requireSpace();
        if (subjects == CompiledRule.Subjects.CELLS) return Assembler::subject;
        Consumer<Assembler> self = placedSelf();
        return code -> code.turn().then(self).call(Turn.class, "cellOf");
    }

    /** The index in a variable's or a layer's array. */
    Consumer<Assembler> globalAt(int global) {
        Consumer<Assembler> cell = model.isLayer(global) ? cell() : code -> code.whole(0);
        return code -> code.global(global).then(cell);
    }

    private Target own(String[] path, int next, Syntax name) {
        if (next + 1 == path.length && model.types().get(path[next]) instanceof ComponentType<?> type) {
            usage.tested.add(type);
        }
        Set<ComponentType<?>> named = new LinkedHashSet<>();
        Target target = member(self(), named, path, next, name);
        named.removeAll(usage.tested);
        usage.required.addAll(named);
        return target;
    }

    private Target global(int global) {
        Consumer<Assembler> at = globalAt(global);
        return new Target(new Operand(Operand.Kind.NUMBER, code -> code.then(at).op(Opcodes.DALOAD)), null, global);
    }

    private Operand word(String word) {
        return switch (word) {
            case "true", "false" -> Operand.of(word.equals("true"));
            case "none" -> new Operand(Operand.Kind.ENTITY, code -> code.number(0));
            case "self" -> widened(Operand.Kind.ENTITY, self());
            case "other" -> widened(Operand.Kind.ENTITY, surveyFor(word)::other);
            case "cell" -> widened(Operand.Kind.NUMBER, cell());
            case "tick" -> new Operand(Operand.Kind.NUMBER, code -> code.turn().call(Turn.class, "tickNumber"));
            case "dt" -> new Operand(Operand.Kind.NUMBER, code -> code.turn().call(Turn.class, "tickSeconds"));
            case "seconds" ->
                new Operand(
                        Operand.Kind.NUMBER,
                        code -> code.then(word("tick").code())
                                .then(word("dt").code())
                                .op(Opcodes.DMUL));
            default -> surveyFor(word).offset(word);
        };
    }

    private static Operand widened(Operand.Kind kind, Consumer<Assembler> whole) {
        return new Operand(kind, code -> code.then(whole).op(Opcodes.I2D));
    }

    private AggregateCall surveyFor(String word) {
        if (survey != null) return survey;
        throw new IllegalArgumentException(
                word + " is of each entity that a function goes over; put it in one, such as sum(...)");
    }

    private Target eventField(EventType<?> type, String[] path, Syntax name) {
        int end = fieldEnd(type, path, 1, name);
        Field<?> field = type.field(String.join(".", List.of(path).subList(1, end)));
        int constant = usage.constant(field);
        usage.reads(field);
        return follow(
                new Target(new Operand(
                        Operand.Kind.of(field),
                        code -> code.turn().whole(constant).call(Turn.class, "eventValue"),
                        field,
                        null)),
                path,
                end,
                name);
    }

    private Target follow(Target from, String[] path, int next, Syntax name) {
        if (next == path.length) return from;
        return member(from.value().asSlot(), new HashSet<>(), path, next, name);
    }

    /** A component, a field or the prefab of an entity. One whose field is named goes into {@code required}. */
    private Target member(
            Consumer<Assembler> owner, Set<ComponentType<?>> required, String[] path, int next, Syntax name) {
        if (path[next].equals(Sheet.PREFAB)) {
            return follow(new Target(read(Operand.Kind.NAME, Sheet.PREFAB, owner)), path, next + 1, name);
        }
        if (!(model.types().get(path[next]) instanceof ComponentType<?> type)) {
            throw new UnknownName(name, "component", path[next], model.namesOf(ComponentType.class));
        }
        if (next + 1 == path.length) return new Target(read(Operand.Kind.CONDITION, type, owner));
        if (type instanceof ListComponent<?>) {
            throw new IllegalArgumentException("the items of a list cannot be read here");
        }
        int end = fieldEnd(type, path, next + 1, name);
        Field<?> field = type.field(String.join(".", List.of(path).subList(next + 1, end)));
        required.add(type);
        usage.reads(field);
        return follow(new Target(read(Operand.Kind.of(field), field, owner), owner, -1), path, end, name);
    }

    private Operand read(Operand.Kind kind, Object content, Consumer<Assembler> owner) {
        int column = usage.column(content);
        Consumer<Assembler> stored = code -> code.column(column).then(owner).op(Opcodes.DALOAD);
        return new Operand(
                kind,
                kind == Operand.Kind.ENTITY ? code -> code.turn().then(stored).call(Turn.class, "follow") : stored,
                content instanceof Field<?> field ? field : null,
                null);
    }

    /** A field's name can hold dots. */
    private static int fieldEnd(RecordType<?> type, String[] path, int start, Syntax name) {
        for (int end = path.length; end > start; end--) {
            if (type.findField(String.join(".", List.of(path).subList(start, end)))
                    .isPresent()) {
                return end;
            }
        }
        throw new UnknownName(
                name,
                "field",
                start < path.length ? path[start] : "",
                type.fields().stream().map(Field::name).toList());
    }

    private RuntimeException unknown(String first, Syntax name) {
        if (model.types().get(first) instanceof EventType<?>) {
            return new IllegalArgumentException(first + " is an event; give the rule \"on: " + first + "\"");
        }
        if (first.equals("else")) {
            return new IllegalArgumentException("else belongs to an if; put the two into one item of the list");
        }
        Optional<String> owner = model.namesOf(Component.class).stream()
                .filter(each -> model.types().get(each) instanceof Component<?> type
                        && Model.declares(type)
                        && type.findField(first).isPresent())
                .findFirst();
        if (owner.isPresent()) {
            return new IllegalArgumentException(first + " is a field; write " + owner.get() + "." + first);
        }
        return new UnknownName(
                name,
                "name",
                first,
                Stream.of(
                                WORDS,
                                lets.keySet(),
                                model.namesOf(ComponentType.class),
                                model.globals().stream()
                                        .map(Globals.Declared::name)
                                        .toList())
                        .flatMap(Collection::stream)
                        .toList());
    }
}
