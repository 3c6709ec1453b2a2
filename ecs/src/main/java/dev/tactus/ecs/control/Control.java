package dev.tactus.ecs.control;

import dev.tactus.ecs.annotation.Editable;
import dev.tactus.ecs.data.ComponentType;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A form for one input. With values to show it is a parameter, with values from the pointer or the keys a tool, and
 * otherwise a button. It is immutable: each refinement returns a new control.
 *
 * <pre>{@code
 * Control.of("Heal", Heal.TYPE).in("Health", "").on(Health.TYPE).ask(Heal.AMOUNT).range(1, 50)
 * }</pre>
 */
public final class Control {
    private final EventType<?> input;
    private String label;
    private String category = "World";
    private String subCategory = "";
    private int order;
    private Optional<List<ComponentType<?>>> subject = Optional.empty();
    private Condition condition = (world, entity) -> true;
    private List<Object> fixed;
    private List<Argument> arguments = List.of();
    private @Nullable Preview preview;

    /** Reads a present value between ticks, without allocating or changing anything. */
    @FunctionalInterface
    public interface Reader {
        /** A truth is 0 or 1, a constant its ordinal, a symbol its id, and no value NaN. */
        double read(WorldView world, long entity);
    }

    /** Like a {@link Reader}, for whether a control is shown. */
    @FunctionalInterface
    public interface Condition {
        boolean holds(WorldView world, long entity);
    }

    /** Shows what values would lead to, before they are sent. It is called on any thread, and has no world to read. */
    @FunctionalInterface
    public interface Preview {
        /** Shares from 0 to 1 by name, given the input of each control of the sub-category as it stands. */
        Map<String, Double> shares(List<Record> inputs);
    }

    private Control(String label, EventType<?> input, List<Object> fixed) {
        this.label = label;
        this.input = input;
        this.fixed = fixed;
    }

    /** A control of the world as a whole, which sends an input with its defaults. */
    public static Control of(String label, EventType<?> input) {
        return new Control(
                label, input, input.fields().stream().map(Field::defaultValue).toList());
    }

    /** The control that an {@link Editable} field has. A plugin refines it, and returns it in place of the plain one. */
    public static Control of(Field<?> field) {
        Editable declared = field.editable()
                .orElseThrow(() -> new IllegalArgumentException(
                        field + " cannot be set by a control; annotate it with @Editable"));
        String owner = field.owner().name().substring(field.owner().name().lastIndexOf('.') + 1);
        return of(declared.label().isEmpty() ? inWords(field.name()) : declared.label(), SetField.TYPE)
                .in(declared.category().isEmpty() ? inWords(owner) : declared.category(), declared.subCategory())
                .order(declared.order())
                .on((ComponentType<?>) field.owner())
                .with(SetField.FIELD, field.key())
                .from(SetField.ALL_ALIKE, Source.ALL_ALIKE)
                .adding(new Argument(SetField.VALUE, field, Source.FORM))
                .range(declared.min(), declared.max())
                .showing((world, entity) -> Numeric.read(world, entity, field));
    }

    /** Places it in the panel. The sub-category may be empty. */
    public Control in(String newCategory, String newSubCategory) {
        Control next = copy();
        next.category = newCategory;
        next.subCategory = newSubCategory;
        return next;
    }

    /** Lower ones come first, and equal ones as they were declared. The default is 0. */
    public Control order(int newOrder) {
        Control next = copy();
        next.order = newOrder;
        return next;
    }

    /** Makes it a control of each entity that has these components. That entity goes into the input's first entity field. */
    public Control on(ComponentType<?>... types) {
        subjectField();
        Control next = copy();
        next.subject = Optional.of(List.of(types));
        return next;
    }

    /** Hides it while a condition does not hold. For a control of the world, the entity is {@link Entities#NONE}. */
    public Control visibleWhen(Condition newCondition) {
        Control next = copy();
        next.condition = newCondition;
        return next;
    }

    /** Fixes a field of the input, with a value as its record holds it. */
    public Control with(Field<?> field, Object value) {
        Control next = copy();
        next.fixed = new ArrayList<>(fixed);
        next.fixed.set(own(field).index(), value);
        input.valuesOf(input.create(next.fixed));
        return next;
    }

    /** Asks for a field of the input in the panel. */
    public Control ask(Field<?> field) {
        return from(field, Source.FORM);
    }

    /** Takes a field of the input from the pointer or the keys. */
    public Control from(Field<?> field, Source source) {
        return adding(new Argument(own(field), field, source));
    }

    /** Narrows the range of the field that was named last. */
    public Control range(double min, double max) {
        return refining(last -> last.within(min, max));
    }

    /** Gives the names that the field which was named last may have. */
    public Control choices(List<Symbol> names) {
        return refining(last -> last.among(names));
    }

    /** Says what the empty symbol stands for in the field that was named last, such as "all". */
    public Control noneMeans(String meaning) {
        return refining(last -> last.withNone(meaning));
    }

    /** Shows the present value of the field that was named last. The input is then sent on each change. */
    public Control showing(Reader reader) {
        return refining(last -> last.showing(reader));
    }

    /** Gives its sub-category a preview. */
    public Control previewing(Preview newPreview) {
        Control next = copy();
        next.preview = newPreview;
        return next;
    }

    /**
     * Any thread. The input for {@code World.offer}, or for a client's {@code send}.
     *
     * @param entity the entity that it is used on. A control of the world ignores it
     * @param values texts as in a scenario file, by the name of each argument's field. One left out has its default
     * @throws IllegalArgumentException if a value is unknown or not allowed
     */
    public Record input(long entity, Map<String, String> values) {
        List<Object> all = new ArrayList<>(fixed);
        if (isOfEntity()) all.set(subjectField().index(), entity);
        values.forEach((name, text) -> {
            Argument argument = argumentOf(name);
            try {
                all.set(argument.target.index(), argument.parse(text));
            } catch (IllegalArgumentException wrong) {
                throw new IllegalArgumentException(name() + ", " + name + ": " + wrong.getMessage(), wrong);
            }
        });
        for (Argument argument : arguments) {
            if (!argument.target.equals(argument.field())
                    && !values.containsKey(argument.field().name())) {
                all.set(argument.target.index(), Numeric.of(argument.field().defaultValue()));
            }
        }
        return input.create(all);
    }

    /** On the world's thread. Whether the panel of an entity has it, or with {@link Entities#NONE} that of the world. */
    public boolean isVisible(WorldView world, long entity) {
        if (isOfEntity() ? !world.isAlive(entity) : entity != Entities.NONE) return false;
        List<ComponentType<?>> types = subject.orElse(List.of());
        for (int i = 0; i < types.size(); i++) {
            if (!world.has(entity, types.get(i))) {
                return false;
            }
        }
        return condition.holds(world, entity);
    }

    /** Its place and label, as in {@code Movement/Walking/Speed}. */
    public String name() {
        return category + "/" + (subCategory.isEmpty() ? "" : subCategory + "/") + label;
    }

    public String label() {
        return label;
    }

    public String category() {
        return category;
    }

    public String subCategory() {
        return subCategory;
    }

    public int order() {
        return order;
    }

    public EventType<?> inputType() {
        return input;
    }

    /** Whether it is used on an entity, and not on the world as a whole. */
    public boolean isOfEntity() {
        return subject.isPresent();
    }

    public List<Argument> arguments() {
        return arguments;
    }

    public Optional<Preview> preview() {
        return Optional.ofNullable(preview);
    }

    @Override
    public String toString() {
        return name();
    }

    private Argument argumentOf(String name) {
        return arguments.stream()
                .filter(argument -> argument.field().name().equals(name))
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new IllegalArgumentException(name() + " takes no value \"" + name + "\"; it takes "
                        + arguments.stream()
                                .map(argument -> argument.field().name())
                                .toList()));
    }

    private Field<?> subjectField() {
        return input.fields().stream()
                .filter(field -> field.kind() == FieldKind.ENTITY)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(input + " has no entity field, so control \"" + label
                        + "\" cannot be used on an entity; add an @EntityRef"));
    }

    private Field<?> own(Field<?> field) {
        if (field.owner().equals(input)) return field;
        throw new IllegalArgumentException(
                "control \"" + label + "\" sends " + input + ", and " + field + " is no field of that");
    }

    private Control adding(Argument argument) {
        Control next = copy();
        next.arguments = Stream.concat(arguments.stream(), Stream.of(argument)).toList();
        return next;
    }

    private Control refining(UnaryOperator<Argument> change) {
        if (arguments.isEmpty()) {
            throw new IllegalArgumentException(
                    "control \"" + label + "\" has no field to refine; call ask(field) first");
        }
        Control next = copy();
        next.arguments = arguments.subList(0, arguments.size() - 1);
        return next.adding(change.apply(arguments.get(arguments.size() - 1)));
    }

    private Control copy() {
        Control next = new Control(label, input, fixed);
        next.category = category;
        next.subCategory = subCategory;
        next.order = order;
        next.subject = subject;
        next.condition = condition;
        next.arguments = arguments;
        next.preview = preview;
        return next;
    }

    private static String inWords(String name) {
        String words = name.replaceAll("(?<=[a-z])(?=[A-Z])|[-_]", " ").toLowerCase(Locale.ROOT);
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }
}
