package dev.tactus.systems.smart;

import dev.tactus.components.companion.Cue;
import dev.tactus.components.smart.Deed;
import dev.tactus.components.smart.Deeds;
import dev.tactus.components.smart.SmartObject;
import dev.tactus.components.smart.Switch;
import dev.tactus.components.smart.Visitor;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.annotation.Inline;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.section.RecordSection;
import dev.tactus.ecs.section.Section;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The section {@code actions}, which adds to those of the plugins or changes them. */
public record ActionSection(@Inline Map<String, Entry> actions) {
    static final RecordSection<ActionSection> SECTION = Section.of("actions", ActionSection.class);

    /** What the file gives of a {@link Deed}. */
    public record Entry(
            @Range(min = 0, max = 1e6) @Unit("s") Optional<Float> seconds, Optional<Boolean> synchronous) {
        Deed over(Deed base) {
            return new Deed(base.name(), seconds.orElse(base.seconds()), synchronous.orElse(base.synchronous()));
        }
    }

    /** For a plugin whose fields name actions, and that can do without smart objects. */
    public static void checkNames(ScenarioContext scenario, Field<?>... fields) {
        boolean installed = scenario.plugins().stream().anyMatch(SmartObjectPlugin.class::isInstance);
        Collection<Deed> deeds = (installed ? scenario.section(SECTION) : new ActionSection(Map.of())).deeds(scenario);
        scenario.requireNames("action", namesOf(deeds), fields);
        if (!installed) scenario.onBuild(world -> deeds.forEach(deed -> world.symbols(deed.name())));
    }

    void configure(ScenarioContext scenario) {
        Collection<Deed> deeds = deeds(scenario);
        scenario.requireNames("action", namesOf(deeds), SmartObject.ACTION, Visitor.ACTION, Switch.ACTION);
        Stream<String> moves = Stream.of(Deeds.WALK, Deeds.JUMP, Deeds.DROP).map(Symbol::name);
        scenario.requireNames(
                "action", Stream.concat(moves, namesOf(deeds).stream()).toList(), Cue.ACTION);
        scenario.onBuild(world -> deeds.forEach(deed -> world.extend(SmartObjectPlugin.DEEDS, deed)));
    }

    private Collection<Deed> deeds(ScenarioContext scenario) {
        WorldBuilder sample = World.builder();
        scenario.plugins().forEach(sample::plugin);
        Map<String, Deed> deeds = new LinkedHashMap<>();
        SmartObjectPlugin.deedsOf(sample).forEach(deed -> deeds.put(deed.name().name(), deed));
        actions.forEach((name, entry) ->
                deeds.put(name, entry.over(deeds.getOrDefault(name, new Deed(name, 0, false)))));
        return deeds.values();
    }

    private static List<String> namesOf(Collection<Deed> deeds) {
        return deeds.stream()
                .map(Deed::name)
                .filter(name -> !Deeds.isMove(name.id()))
                .map(Symbol::name)
                .toList();
    }
}
