package example.flocking;

import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.annotation.Unit;
import dev.tactus.ecs.data.Settings;
import dev.tactus.ecs.resource.Asset;
import dev.tactus.ecs.resource.Resource;
import dev.tactus.ecs.resource.StateWriter;
import java.lang.invoke.MethodHandles;

/** How birds fly. As an asset too, it keeps a snapshot from going on under other rules. */
public record Rules(
        @Default("1") @Range(min = 0) @Unit("m/s") float speed,
        @Default("15") @Range(min = 0) @Unit("m") float vision,
        @Default("0.03") float cohere,
        @Default("1") @Range(min = 0) @Unit("m") float separation,
        @Default("0.015") float separate,
        @Default("0.05") float match)
        implements Asset {
    public static final Settings<Rules> TYPE = Settings.of(MethodHandles.lookup(), "flocking.rules", Rules.class);
    static final Resource<Rules> RESOURCE = Resource.asset("flocking.rules", Rules.class);

    @Override
    public void fingerprint(StateWriter out) {
        float[] all = {speed, vision, cohere, separation, separate, match};
        out.write(all, 0, all.length);
    }
}
