package dev.tactus.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dominion.ecs.api.Entity;
import dev.tactus.ecs.Fixtures.Count;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Restores that jump between the branches of a run, in which one handle can mean several entities. */
class DominionBranchesTest {
    @TempDir
    Path folder;

    private final World world = Fixtures.builder().build();
    private final WorldDominion dominion = world.dominion();

    private record Save(Snapshot snapshot, Set<Integer> ids) {}

    private Snapshot save(boolean toFile) throws IOException {
        Snapshot snapshot = new Snapshot();
        world.save(snapshot);
        if (!toFile) return snapshot;
        snapshot.write(folder.resolve("slot"));
        return Snapshot.read(folder.resolve("slot"));
    }

    /** Each entity has an id of its own, both as a simulated record and as a host object. */
    @ParameterizedTest
    @CsvSource({"1, false", "2, false", "3, false", "4, true", "5, true"})
    void anEntityOutlivesARestoreIfAndOnlyIfItIsInTheSnapshot(long seed, boolean files) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        Map<Integer, Entity> alive = new HashMap<>();
        List<Save> saves = new ArrayList<>(List.of(new Save(save(files), Set.of())));
        for (int id = 0; id < 300; id++) {
            int choice = random.nextInt(8);
            if (choice < 3) {
                alive.put(id, dominion.createEntity(new Count(id), id));
            } else if (choice == 3 && !alive.isEmpty()) {
                dominion.deleteEntity(alive.remove(List.copyOf(alive.keySet()).get(random.nextInt(alive.size()))));
            } else if (choice < 6 && saves.size() < 16) {
                saves.add(new Save(save(files && random.nextBoolean()), Set.copyOf(alive.keySet())));
            } else if (choice >= 6) {
                restore(saves.get(random.nextInt(saves.size())), alive);
            }
        }
    }

    private void restore(Save save, Map<Integer, Entity> alive) {
        world.restore(save.snapshot);
        alive.forEach((id, entity) -> assertThat(entity.isDeleted()).isEqualTo(!save.ids.contains(id)));
        alive.keySet().retainAll(save.ids);
        dominion.findEntitiesWith(Count.class).forEach(row -> {
            int id = row.comp().value();
            assertThat(row.entity().get(Integer.class)).isEqualTo(alive.containsKey(id) ? id : null);
            if (!alive.containsKey(id)) alive.put(id, row.entity().add(id));
        });
        assertThat(alive).containsOnlyKeys(save.ids);
    }

    @Test
    void entitiesThatAreSetUpAlikeKeepTheirHostObjectsThroughAnotherWorldsFile() throws IOException {
        dominion.createEntity(new Count(1), "first run");
        Snapshot file = save(true);
        try (World next = Fixtures.builder().build()) {
            Entity hero = next.dominion().createEntity(new Count(0), "second run");
            next.restore(file);
            assertThat(List.of(hero.get(Count.class), hero.get(String.class)))
                    .containsExactly(new Count(1), "second run");
        }
    }
}
