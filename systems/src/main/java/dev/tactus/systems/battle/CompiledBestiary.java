package dev.tactus.systems.battle;

import dev.tactus.components.battle.Bestiary;
import dev.tactus.components.battle.Buff;
import dev.tactus.components.battle.Monster;
import dev.tactus.components.battle.MonsterType;
import dev.tactus.components.battle.Multipliers;
import dev.tactus.components.battle.PlayerClass;
import dev.tactus.components.battle.Skill;
import dev.tactus.components.battle.Species;
import dev.tactus.components.battle.Stats;
import dev.tactus.ecs.Setup;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.resource.Resettable;
import dev.tactus.ecs.resource.Resource;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Bestiary} prepared for ticks, and found by the ids of its names. */
final class CompiledBestiary implements Resettable {
    static final Resource<CompiledBestiary> RESOURCE = Resource.cache("tactus.battle-rules", CompiledBestiary.class);

    final Multipliers multipliers;
    final List<Loadout> species;
    private final List<Loadout> classes;
    private final Int2ObjectMap<Buff> buffs = new Int2ObjectOpenHashMap<>();

    /** A skill, or an item with how many there are of it. */
    record Move(int name, Skill skill, int uses) {}

    /** A species, or a class, which has no type and whose pattern and targeting mean nothing. */
    record Loadout(
            int name,
            Stats stats,
            List<Move> moves,
            int type,
            int weakTo,
            int strongAgainst,
            Species.Pattern pattern,
            Monster.Targeting targeting) {}

    CompiledBestiary(Setup setup) {
        Bestiary all = setup.resource(Bestiary.RESOURCE);
        Stream.of(all.skills(), all.buffs(), all.types(), all.species(), all.classes())
                .flatMap(table -> table.keySet().stream())
                .map(Symbol::of)
                .forEach(setup::learn);
        multipliers = all.multipliers();
        all.buffs().forEach((name, buff) -> buffs.put(id(name), buff));
        species = all.species().entrySet().stream()
                .map(each -> kitOf(each.getKey(), each.getValue(), all))
                .toList();
        classes = all.classes().entrySet().stream()
                .map(each -> kitOf(each.getKey(), each.getValue(), all))
                .toList();
    }

    @Nullable
    Loadout speciesOf(int name) {
        return find(species, name);
    }

    @Nullable
    Loadout classOf(int name) {
        return find(classes, name);
    }

    Buff buff(int name) {
        return Objects.requireNonNull(buffs.get(name));
    }

    @Override
    public void reset() {
        // It depends on an asset alone.
    }

    private static @Nullable Loadout find(List<Loadout> loadouts, int name) {
        for (int i = 0; i < loadouts.size(); i++) {
            if (loadouts.get(i).name == name) {
                return loadouts.get(i);
            }
        }
        return null;
    }

    private static Loadout kitOf(String name, Species species, Bestiary all) {
        MonsterType type = Objects.requireNonNull(all.types().get(species.type()));
        return new Loadout(
                id(name),
                species.stats(),
                species.skills().stream()
                        .map(skill -> move(skill, Integer.MAX_VALUE, all))
                        .toList(),
                id(species.type()),
                type.weakTo().id(),
                type.strongAgainst().id(),
                species.pattern(),
                species.targeting() == Monster.Targeting.USUAL ? Monster.Targeting.RANDOM : species.targeting());
    }

    private static Loadout kitOf(String name, PlayerClass player, Bestiary all) {
        Stream<Move> items = player.items().entrySet().stream().map(item -> move(item.getKey(), item.getValue(), all));
        return new Loadout(
                id(name),
                player.stats(),
                Stream.concat(player.skills().stream().map(skill -> move(skill, Integer.MAX_VALUE, all)), items)
                        .toList(),
                0,
                0,
                0,
                Species.Pattern.DAMAGE_DEALER,
                Monster.Targeting.RANDOM);
    }

    private static Move move(String name, int uses, Bestiary all) {
        return new Move(id(name), Objects.requireNonNull(all.skills().get(name)), uses);
    }

    private static int id(String name) {
        return Symbol.of(name).id();
    }
}
