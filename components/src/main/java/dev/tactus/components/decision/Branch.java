package dev.tactus.components.decision;

import dev.tactus.ecs.annotation.Required;
import java.util.List;

/**
 * A choice among actions and other branches.
 *
 * @param needs the {@link Ability} that all of it takes, or an empty text
 * @param of the names of its actions and branches
 */
public record Branch(String needs, @Required List<String> of) {
    public Branch {
        of = List.copyOf(of);
    }
}
