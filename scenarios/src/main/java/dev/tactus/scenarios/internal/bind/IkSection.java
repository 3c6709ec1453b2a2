package dev.tactus.scenarios.internal.bind;

import dev.tactus.components.ik.FootLock;
import dev.tactus.components.ik.FootOnGround;
import dev.tactus.components.ik.Grab;
import dev.tactus.components.ik.HandOnGround;
import dev.tactus.components.ik.Stomp;
import dev.tactus.components.ik.TrackerReport;
import dev.tactus.components.ik.Tracking;
import dev.tactus.components.rig.Animation;
import dev.tactus.components.rig.AnimationLayer;
import dev.tactus.components.rig.Attachment;
import dev.tactus.components.rig.Gesture;
import dev.tactus.components.rig.Limb;
import dev.tactus.components.rig.LoadedModule;
import dev.tactus.components.rig.Modifier;
import dev.tactus.components.rig.PoseModule;
import dev.tactus.components.rig.Rig;
import dev.tactus.components.rig.Rigged;
import dev.tactus.components.rig.Rigs;
import dev.tactus.components.rig.SwitchModule;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.FloatField;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.Prefab;
import dev.tactus.scenarios.input.Place;
import dev.tactus.scenarios.internal.expr.Context;
import dev.tactus.scenarios.internal.text.Json;
import dev.tactus.scenarios.internal.tree.Checker;
import dev.tactus.scenarios.internal.tree.Node;
import dev.tactus.systems.ik.Biped;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads {@code ik}: rigs, and modules. The rig "biped" is there unless the file has one of that name. */
final class IkSection implements Section {
    private static final String BIPED = "biped";
    private static final List<FloatField> COMMON =
            List.of(Modifier.PRIORITY, Modifier.WEIGHT, Modifier.FADE_IN, Modifier.FADE_OUT);
    private static final List<String> COMMON_KEYS =
            COMMON.stream().map(Field::name).toList();
    private static final List<Field<?>> LIMB_FIELDS =
            List.of(Stomp.LIMB, FootLock.LIMB, FootOnGround.LIMB, HandOnGround.LIMB, Grab.LIMB, Gesture.LIMB);

    @Override
    public String key() {
        return "ik";
    }

    @Override
    public Map<String, Object> schema(Catalog catalog) {
        Map<String, Object> kinds = Json.object();
        catalog.components().forEach((name, type) -> {
            Map<String, Object> fields = Schema.fields(type, "");
            COMMON.forEach(field -> fields.put(field.name(), Schema.field(field)));
            if (type instanceof ListComponent<?>) {
                kinds.put(name, Schema.closed(fields));
            }
        });
        Map<String, Object> settings = Json.object();
        PoseModule.SETTINGS.forEach(field -> settings.put(field.name(), Schema.field(field)));
        Map<String, Object> module = Json.object(
                "layers",
                Schema.listOf(Schema.group(AnimationLayer.LIST, "")),
                "modifiers",
                Schema.listOf(Schema.anyOf(Json.object("enum", kinds.keySet()), Schema.closed(kinds))),
                "settings",
                Schema.closed(settings));
        return Schema.closed(
                Json.object("rigs", Schema.named(RigBinder.schema()), "modules", Schema.named(Schema.closed(module))));
    }

    @Override
    public Consumer<WorldBuilder> bind(Optional<Node> node, Context context) {
        Checker check = context.check();
        if (!context.plugins().require(Rigged.TYPE, node, "ik", check)) {
            return builder -> {};
        }
        Node.Mapping spec =
                check.mapping(node.orElse(Node.Mapping.empty(Place.of(key()))), key(), List.of("rigs", "modules"));
        Map<String, Rig> rigs = new LinkedHashMap<>(Map.of(BIPED, Biped.rig()));
        for (Node.Entry entry : check.entries(spec, "rigs")) {
            Rig rig = new RigBinder(check, context.assets()).bind(entry).orElse(null);
            if (rig == null) {
                // Its limbs and clips would be called unknown.
                check.mistakes.throwIfAny();
            } else {
                rigs.put(PrefabBinder.validName(entry, check).name(), rig);
            }
        }
        Map<String, PoseModule> modules = new LinkedHashMap<>();
        for (Node.Entry entry : check.entries(spec, "modules")) {
            modules.put(PrefabBinder.validName(entry, check).name(), module(entry, context));
        }
        checkNames(rigs, modules.keySet(), context);
        Rigs all = new Rigs(rigs, modules);
        context.prefabs().bound().values().forEach(prefab -> checkOwnRig(prefab, all, context));
        return builder -> builder.resource(Rigs.RESOURCE, all);
    }

    private static PoseModule module(Node.Entry entry, Context context) {
        Checker check = context.check();
        Node.Mapping spec = check.mapping(entry.value(), "a module", List.of("layers", "modifiers", "settings"));
        List<AnimationLayer> layers = spec.get("layers").stream()
                .flatMap(node -> check.list(node, "layers").stream())
                .map(item -> (AnimationLayer) new RecordBinder(check).bind(AnimationLayer.LIST, item, "a layer"))
                .toList();
        List<PoseModule.Part> parts = spec.get("modifiers").stream()
                .flatMap(node -> check.list(node, "modifiers").stream())
                .flatMap(item -> kindsIn(item, check).stream())
                .flatMap(kind -> part(kind, context).stream())
                .toList();
        Node.Mapping given = check.mapping(
                spec.get("settings").orElse(Node.Mapping.empty(spec.place())),
                "settings",
                PoseModule.SETTINGS.stream().map(Field::name).toList());
        Map<String, Float> settings = new TreeMap<>();
        for (FloatField field : PoseModule.SETTINGS) {
            given.get(field.name())
                    .flatMap(value -> check.value(value, field, field.name()))
                    .ifPresent(value -> settings.put(field.name(), (Float) value));
        }
        return check.attempt(entry.place(), () -> new PoseModule(layers, parts, settings))
                .orElse(PoseModule.of());
    }

    /** A kind's name alone is one with all its defaults. */
    private static Collection<Node.Entry> kindsIn(Node item, Checker check) {
        return item instanceof Node.Scalar name
                ? List.of(new Node.Entry(name.text(), name.place(), Node.Mapping.empty(name.place())))
                : check.mapping(item, "a modifier").entries().values();
    }

    private static Optional<PoseModule.Part> part(Node.Entry entry, Context context) {
        Checker check = context.check();
        Node.Mapping spec = check.mapping(entry.value(), entry.key());
        BiFunction<FloatField, Float, Float> common = (field, usual) -> spec.get(field.name())
                .flatMap(value -> check.value(value, field, field.name()))
                .map(Float.class::cast)
                .orElse(usual);
        return context.prefabs()
                .names
                .resolve(entry)
                .map(type -> new PoseModule.Part(
                        context.prefabs().records.bindBeside(COMMON_KEYS, type, spec, entry.key()),
                        common.apply(Modifier.PRIORITY, Float.NaN),
                        common.apply(Modifier.WEIGHT, 1f),
                        common.apply(Modifier.FADE_IN, 0f),
                        common.apply(Modifier.FADE_OUT, 0f)));
    }

    /** A name must be in one of the rigs that prefabs use, since a module can be loaded on any. */
    private static void checkNames(Map<String, Rig> rigs, Set<String> modules, Context context) {
        Checker check = context.check();
        check.requireNames(Rigged.RIG, "rig", rigs.keySet());
        Set<String> inUse = context.prefabs().bound().values().stream()
                .filter(prefab -> prefab.types().contains(Rigged.TYPE))
                .map(prefab -> prefab.valueOf(Rigged.TYPE).rig().name())
                .collect(Collectors.toSet());
        List<Rig> used = rigs.entrySet().stream()
                .filter(rig -> inUse.isEmpty() || inUse.contains(rig.getKey()))
                .map(Map.Entry::getValue)
                .toList();
        if (used.isEmpty()) {
            return;
        }
        List<String> limbs = used.stream()
                .flatMap(rig -> rig.limbs().stream())
                .map(Limb::name)
                .distinct()
                .toList();
        List<String> clips = used.stream()
                .flatMap(rig -> rig.clips().keySet().stream())
                .distinct()
                .toList();
        List<String> joints = used.stream()
                .flatMap(rig -> rig.skeleton().names().stream())
                .distinct()
                .toList();
        LIMB_FIELDS.forEach(field -> check.requireNames(field, "limb (a rig's \"limbs\" can name more)", limbs));
        Stream.of(Tracking.POINT, TrackerReport.POINT)
                .forEach(field -> check.requireNames(
                        field,
                        "point",
                        Stream.concat(Stream.of("head"), limbs.stream()).toList()));
        Stream.of(Animation.CLIP, Animation.STILL, AnimationLayer.CLIP)
                .forEach(field -> check.requireNames(field, "clip", clips));
        Stream.of(AnimationLayer.MASK, Attachment.JOINT).forEach(field -> check.requireNames(field, "joint", joints));
        Stream.of(LoadedModule.NAME, SwitchModule.MODULE, Gesture.MODULE)
                .forEach(field -> check.requireNames(field, "module", modules));
    }

    /** What a prefab starts with must be in its own rig, even if another rig has it. */
    private static void checkOwnRig(Prefab prefab, Rigs all, Context context) {
        Rig rig = prefab.types().contains(Rigged.TYPE)
                ? all.rigs().get(prefab.valueOf(Rigged.TYPE).rig().name())
                : null;
        if (rig == null || all.rigs().size() == 1) {
            return;
        }
        List<Record> records = prefab.values().stream()
                .flatMap(value -> value instanceof LoadedModule loaded
                        ? Stream.ofNullable(all.modules().get(loaded.name().name()))
                                .flatMap(module -> Stream.concat(
                                        module.layers().stream(),
                                        module.modifiers().stream().map(PoseModule.Part::fields)))
                        : Stream.of(value))
                .toList();
        BiConsumer<List<Field<?>>, Collection<String>> require =
                (fields, known) -> fields.forEach(field -> records.stream()
                        .filter(field.owner().recordClass()::isInstance)
                        .map(each ->
                                field.owner().valuesOf(each).get(field.index()).toString())
                        .filter(name -> !name.isEmpty() && !known.contains(name))
                        .distinct()
                        .forEach(name -> context.check()
                                .unknown(
                                        field.name(),
                                        name,
                                        context.prefabs().placeOf(prefab, Rigged.TYPE),
                                        " in this prefab's rig",
                                        known)));
        require.accept(LIMB_FIELDS, rig.limbs().stream().map(Limb::name).toList());
        require.accept(
                List.of(Animation.CLIP, Animation.STILL, AnimationLayer.CLIP),
                rig.clips().keySet());
    }
}
