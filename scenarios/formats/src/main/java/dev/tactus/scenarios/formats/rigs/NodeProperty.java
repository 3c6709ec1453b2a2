package dev.tactus.scenarios.formats.rigs;

import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.model.ElementType;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What an animation can change of a glTF node's transform. */
enum NodeProperty {
    TRANSLATION(ElementType.VEC3),
    ROTATION(ElementType.VEC4),
    SCALE(ElementType.VEC3);

    final ElementType type;

    NodeProperty(ElementType type) {
        this.type = type;
    }

    static Optional<NodeProperty> at(String path) {
        return Stream.of(values()).filter(each -> each.path().equals(path)).findFirst();
    }

    String path() {
        return name().toLowerCase(Locale.ROOT);
    }

    float[] atRest(Node node) {
        return switch (this) {
            case TRANSLATION -> Objects.requireNonNullElseGet(node.getTranslation(), node::defaultTranslation);
            case ROTATION -> Objects.requireNonNullElseGet(node.getRotation(), node::defaultRotation);
            case SCALE -> Objects.requireNonNullElseGet(node.getScale(), node::defaultScale);
        };
    }
}
