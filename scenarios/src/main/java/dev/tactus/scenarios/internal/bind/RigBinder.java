package dev.tactus.scenarios.internal.bind;

import dev.tactus.components.rig.Capsule;
import dev.tactus.components.rig.Framing;
import dev.tactus.components.rig.Limb;
import dev.tactus.components.rig.Rig;
import dev.tactus.scenarios.internal.definition.Assets;
import dev.tactus.scenarios.internal.rigs.BvhPositions;
import dev.tactus.scenarios.internal.rigs.RigFile;
import dev.tactus.scenarios.internal.text.Json;
import dev.tactus.scenarios.internal.tree.Checker;
import dev.tactus.scenarios.internal.tree.Node;
import dev.tactus.systems.ik.Biped;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads one entry of {@code ik.rigs}: a file, how it is framed, and the parts that its names do not give away. */
final class RigBinder {
    private static final List<String> OWN_KEYS = List.of("file", "positions", "pelvis", "head", "limbs", "capsules");

    private final Checker check;
    private final Assets assets;

    RigBinder(Checker check, Assets assets) {
        this.check = check;
        this.assets = assets;
    }

    static Map<String, Object> schema() {
        Map<String, Object> limb = Schema.fields(Limb.Shape.TYPE, "");
        limb.put("joints", Schema.listOf(Schema.TEXT));
        Map<String, Object> capsule = Json.object(
                "from",
                Schema.TEXT,
                "to",
                Schema.TEXT,
                "radius",
                Schema.orParam(Json.object("type", "number", "minimum", 0)));
        Map<String, Object> keys = Schema.fields(Framing.TYPE, "");
        keys.putAll(Json.object(
                "file",
                Schema.TEXT,
                "positions",
                Schema.orParam(Json.object("enum", BvhPositions.WORDS)),
                "pelvis",
                Schema.TEXT,
                "head",
                Schema.TEXT,
                "limbs",
                Schema.named(Schema.closed(limb, "joints")),
                "capsules",
                Schema.listOf(Schema.closed(capsule, "from", "to", "radius"))));
        return Schema.anyOf(Schema.TEXT, Schema.closed(keys, "file"));
    }

    /** A single value is short for {@code {file: value}}. */
    Optional<Rig> bind(Node.Entry entry) {
        Node.Mapping spec = entry.value() instanceof Node.Scalar
                ? Node.Mapping.empty(entry.place()).with("file", entry.value())
                : check.mapping(entry.value(), "a rig");
        Framing framing = (Framing) new RecordBinder(check).bindBeside(OWN_KEYS, Framing.TYPE, spec, "a rig");
        BvhPositions positions = spec.get("positions")
                .flatMap(node -> check.choice(node, "positions", BvhPositions.WORDS))
                .map(BvhPositions::of)
                .orElse(BvhPositions.AUTO);
        return check.required(spec, "file", "a rig")
                .flatMap(node -> check.scalar(node, "file"))
                .flatMap(name -> check.mistakes.attempt(() -> read(name, positions)))
                .flatMap(rig -> check.attempt(
                        entry.place(), () -> withCapsules(withParts(rig, spec).framed(framing), spec)));
    }

    private Rig read(Node.Scalar name, BvhPositions positions) {
        if (name.text().equals(RigFile.BIPED)) {
            return Biped.rig();
        }
        Function<String, byte[]> neighbours = path -> assets.beside(name, path, "buffer", RigFile.MAX_MEBIBYTES);
        return assets.load(
                name,
                positions,
                "rig",
                RigFile.MAX_MEBIBYTES,
                Rig.class,
                (place, bytes) ->
                        RigFile.of(place, bytes, positions, neighbours).rig());
    }

    private Rig withParts(Rig found, Node.Mapping spec) {
        List<String> joints = found.skeleton().names();
        Map<String, Limb> limbs = new LinkedHashMap<>();
        found.limbs().forEach(limb -> limbs.put(limb.name(), limb));
        for (Node.Entry entry : check.entries(spec, "limbs")) {
            limb(entry, found).ifPresent(limb -> limbs.put(entry.key(), limb));
        }
        String head = spec.get("head")
                .flatMap(node -> check.choice(node, "joint", joints))
                .orElse(found.head());
        Rig rig = Rig.of(found.skeleton(), found.clips(), head, List.copyOf(limbs.values()));
        return spec.get("pelvis")
                .flatMap(node -> check.choice(node, "joint", joints))
                .map(pelvis -> new Rig(rig.skeleton(), rig.clips(), pelvis, head, rig.limbs(), rig.capsules()))
                .orElse(rig);
    }

    private Optional<Limb> limb(Node.Entry entry, Rig rig) {
        Node.Mapping spec = check.mapping(entry.value(), "a limb");
        Limb.Shape shape =
                (Limb.Shape) new RecordBinder(check).bindBeside(List.of("joints"), Limb.Shape.TYPE, spec, "a limb");
        List<Node> items = check.required(spec, "joints", "a limb")
                .map(node -> check.list(node, "joints"))
                .orElse(List.of());
        List<String> joints = items.stream()
                .flatMap(item -> check.choice(item, "joint", rig.skeleton().names()).stream())
                .toList();
        if (joints.size() < items.size()) {
            return Optional.empty();
        }
        return check.attempt(
                entry.place(),
                () -> Rig.of(rig.skeleton(), Map.of(), "", List.of(new Limb(entry.key(), joints, shape)))
                        .limbs()
                        .get(0));
    }

    private Rig withCapsules(Rig rig, Node.Mapping spec) {
        List<Capsule> capsules = spec.get("capsules")
                .map(node -> check.list(node, "capsules").stream()
                        .flatMap(item -> capsule(item, rig).stream())
                        .toList())
                .orElse(rig.capsules());
        return new Rig(rig.skeleton(), rig.clips(), rig.pelvis(), rig.head(), rig.limbs(), capsules);
    }

    private Optional<Capsule> capsule(Node item, Rig rig) {
        Node.Mapping spec = check.mapping(item, "a capsule", List.of("from", "to", "radius"));
        List<String> ends = Stream.of("from", "to")
                .flatMap(key -> check.required(spec, key, "a capsule").stream())
                .flatMap(node -> check.choice(node, "joint", rig.skeleton().names()).stream())
                .toList();
        return check.required(spec, "radius", "a capsule")
                .flatMap(node -> check.number(node, "radius", 0, 1e6))
                .filter(radius -> ends.size() == 2)
                .map(radius -> new Capsule(ends.get(0), ends.get(1), radius.floatValue()));
    }
}
