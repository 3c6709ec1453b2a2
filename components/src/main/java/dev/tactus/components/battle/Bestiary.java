package dev.tactus.components.battle;

import dev.tactus.ecs.resource.Asset;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.StateWriter;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** All that a world's battles can name. Items are among the skills. */
public record Bestiary(
        Map<String, Skill> skills,
        Map<String, Buff> buffs,
        Map<String, MonsterType> types,
        Map<String, Species> species,
        Map<String, PlayerClass> classes,
        Multipliers multipliers)
        implements Asset {
    /** The battles plugin needs it. */
    public static final Resource<Bestiary> RESOURCE = Resource.asset("tactus.bestiary", Bestiary.class);

    /** Copies the maps, and throws {@link IllegalArgumentException} for a name that is not in them. */
    public Bestiary {
        skills = sorted(skills);
        buffs = sorted(buffs);
        types = sorted(types);
        species = sorted(species);
        classes = sorted(classes);
        require(
                "buff",
                skills.values().stream().map(skill -> skill.buff().name()).filter(name -> !name.isEmpty()),
                buffs);
        require("type", species.values().stream().map(Species::type), types);
        require("skill", species.values().stream().flatMap(each -> each.skills().stream()), skills);
        require(
                "skill or item",
                classes.values().stream()
                        .flatMap(each -> Stream.concat(each.skills().stream(), each.items().keySet().stream())),
                skills);
    }

    /** By the values, since a float's text differs between JDKs. */
    @Override
    public void fingerprint(StateWriter out) {
        skills.forEach((name, skill) -> write(out, name, Skill.TYPE.valuesOf(skill)));
        buffs.forEach((name, buff) -> write(out, name, Buff.TYPE.valuesOf(buff)));
        types.forEach((name, type) -> write(out, name, MonsterType.TYPE.valuesOf(type)));
        species.forEach((name, each) -> write(
                out,
                name,
                List.of(
                        each.type(),
                        each.pattern(),
                        each.targeting(),
                        Stats.TYPE.valuesOf(each.stats()),
                        each.skills())));
        classes.forEach((name, each) ->
                write(out, name, List.of(Stats.TYPE.valuesOf(each.stats()), each.skills(), each.items())));
        write(out, "", Multipliers.TYPE.valuesOf(multipliers));
    }

    private static void write(StateWriter out, String name, List<?> values) {
        out.writeInt(name.hashCode());
        values.forEach(value ->
                out.writeInt(value instanceof Enum<?> constant ? constant.name().hashCode() : value.hashCode()));
    }

    private static <T> Map<String, T> sorted(Map<String, T> map) {
        return Collections.unmodifiableMap(new TreeMap<>(map));
    }

    private static void require(String kind, Stream<String> names, Map<String, ?> known) {
        names.filter(name -> !known.containsKey(name)).findFirst().ifPresent(name -> {
            throw new IllegalArgumentException(
                    "there is no " + kind + " \"" + name + "\"; there are " + known.keySet());
        });
    }
}
