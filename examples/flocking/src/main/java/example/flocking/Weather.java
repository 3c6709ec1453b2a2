package example.flocking;

import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Inline;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.section.RecordSection;
import dev.tactus.ecs.section.Section;
import java.util.Map;

/** The section {@code weather}: winds by name, each of which blows in gusts. */
record Weather(Map<String, Wind> winds) {
    static final RecordSection<Weather> SECTION = Section.of("weather", Weather.class);

    record Wind(
            @Inline Gust gust,
            @Default("1") @Range(min = 0, max = 10_000) int gusts,
            @Default("10") @Range(min = 1) @Unit("ticks") int every) {}

    void configure(ScenarioContext scenario) {
        winds.forEach((name, wind) -> {
            if (wind.gust.x() == 0 && wind.gust.z() == 0) {
                scenario.refuse(name, "this wind has no direction; give it an x or a z");
            }
            scenario.onBuild(world -> {
                for (long gust = 1; gust <= wind.gusts; gust++) {
                    world.inputAt(gust * wind.every, wind.gust);
                }
            });
        });
    }
}
