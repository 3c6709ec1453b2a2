package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.tactus.components.motion.Position;
import dev.tactus.ecs.Plugin;
import dev.tactus.ecs.ScenarioContext;
import dev.tactus.ecs.World;
import dev.tactus.ecs.WorldBuilder;
import dev.tactus.ecs.annotation.Default;
import dev.tactus.ecs.annotation.Range;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.FieldKind;
import dev.tactus.ecs.data.FieldSpec;
import dev.tactus.ecs.data.ListComponent;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.section.EntitySection;
import dev.tactus.ecs.section.RecordSection;
import dev.tactus.ecs.section.Section;
import dev.tactus.scenarios.definition.bind.PluginCatalog;
import dev.tactus.scenarios.definition.bind.ScenarioSchema;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.input.BadInputException;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A plugin from outside the project, with sections of its own. */
class SectionTest {
    private static final String FILE = """
            version: 1
            params:
              cost: {type: int, default: 3}
            plugins: [shop]
            shop:
              wares:
                bread: {price: $cost}
                cake: {price: 9, needs: [bread]}
              counters: [visits]
            stalls:
              north: {at: [1, 2], size: [3, 4], sells: bread}
            prefabs:
              customer: {visits: {count: 7}}
            spawns:
              anna: {prefab: customer}
            """;

    @TempDir
    Path folder;

    record Ware(@Default("1") @Range(min = 0) int price, List<String> needs, Optional<String> motto) {}

    record Shop(Map<String, Ware> wares, List<String> counters) implements Section.TypeSource {
        @Override
        public List<RecordType<?>> types() {
            return counters.stream()
                    .<RecordType<?>>map(name -> Component.of("shop." + name, FieldSpec.of("count", FieldKind.INT)))
                    .toList();
        }
    }

    public record Stall(float width, float depth) {
        static final Component<Stall> TYPE = Component.of(MethodHandles.lookup(), "shop.stall", Stall.class);
    }

    public record Offer(Symbol ware) {
        static final ListComponent<Offer> LIST = ListComponent.of(MethodHandles.lookup(), "shop.offer", Offer.class, 4);
    }

    private record ShopPlugin(String key) implements Plugin {
        private RecordSection<Shop> shop() {
            return Section.of(key, Shop.class);
        }

        @Override
        public String name() {
            return "shop";
        }

        @Override
        public List<RecordType<?>> types() {
            return List.of(Stall.TYPE, Offer.LIST);
        }

        @Override
        public List<Section> sections() {
            return List.of(
                    shop(),
                    new EntitySection(
                            "stalls",
                            Stall.TYPE,
                            Map.of("size", Stall.TYPE.fields()),
                            Map.of("sells", Offer.LIST),
                            Set.of()));
        }

        @Override
        public void configure(ScenarioContext scenario) {
            Map<String, Ware> wares = scenario.section(shop()).wares();
            wares.values().forEach(ware -> scenario.requireKnown("ware", ware.needs(), wares.keySet()));
            scenario.requireNames("ware", wares.keySet(), Offer.LIST.field("ware"));
            scenario.checkEntities(world ->
                    entity -> Optional.of(new ScenarioContext.Fault(Stall.TYPE, "a stall is too wide"))
                            .filter(fault -> world.has(entity, Stall.TYPE)
                                    && world.get(entity, Stall.TYPE).width() > 5));
            int total = wares.values().stream().mapToInt(Ware::price).sum();
            scenario.onBuild(world -> world.metric("total", unused -> total));
        }

        @Override
        public void install(WorldBuilder world) {}
    }

    private ScenarioLoader loader(String text, String key) throws IOException {
        return Scenario.fromFile(Files.writeString(folder.resolve("a.yaml"), text))
                .plugin(new ShopPlugin(key));
    }

    private static double totalOf(ScenarioLoader loader) {
        try (World world = loader.load().newWorld()) {
            return world.metric("total");
        }
    }

    @Test
    void valuesComeFromTheFileItsParamsAndSet() throws IOException {
        assertThat(totalOf(loader(FILE, "shop"))).isEqualTo(12);
        assertThat(totalOf(loader(FILE, "shop").set("cost", "5"))).isEqualTo(14);
        assertThat(totalOf(loader(FILE, "shop").set("shop.wares.tea", "{}"))).isEqualTo(13);
    }

    @Test
    void aSectionThatIsLeftOutHasItsDefaultsAndCanStillBeSet() throws IOException {
        ScenarioLoader bare = loader("version: 1\nplugins: [shop]", "shop");
        assertThat(totalOf(bare)).isZero();
        assertThat(totalOf(bare.set("shop.wares.tea.price", "4"))).isEqualTo(4);
    }

    @Test
    void entitiesAndDeclaredComponentsReachTheWorld() throws IOException {
        try (World world = loader(FILE, "shop").load().newWorld()) {
            RecordType<?> visits = world.types().stream()
                    .filter(type -> type.name().equals("shop.visits"))
                    .findFirst()
                    .orElseThrow();
            assertThat(world.get(1, visits.intField("count"))).isEqualTo(7);
            assertThat(world.get(2, Stall.TYPE)).isEqualTo(new Stall(3, 4));
            assertThat(world.get(2, Position.TYPE)).isEqualTo(new Position(1, 0, 2));
            assertThat(world.get(2, Offer.LIST)).containsExactly(new Offer(Symbol.of("bread")));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            price: 9 | price: -9 | 8:19: shop.wares.cake.price: expected
            price: 9 | prize: 9 | 8:12: unknown key "prize" in shop.wares.cake; did you mean "price"?
            [bread] | [bread, braed] | 8:37: unknown ware "braed"; did you mean "bread"?
            sells: bread | sells: brad | 11:44: unknown ware "brad"
            size: [3, 4] | size: 3 | 11:29: size: expected [width, depth]
            size: [3, 4] | size: [6, 4] | in spawn "north", a stall is too wide
            at: [1, 2], | ~~ | a stall needs a "at"
            stalls: | stals: | 10:1: unknown key "stals" in the scenario; did you mean "stalls"?
            plugins: [shop] | plugins: [] | this is for plugin "shop"; add that under plugins
            """)
    void aMistakeHasItsPlace(String right, String wrong, String message) throws IOException {
        assertThatThrownBy(loader(FILE.replace(right, wrong), "shop")::load)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void allMistakesComeAtOnce() throws IOException {
        String text = FILE.replace("price: 9", "price: nine")
                .replace("[bread]", "[tea]")
                .replace("count: 7", "cont: 7");
        assertThatThrownBy(loader(text, "shop")::load).hasMessageContainingAll("nine", "\"tea\"", "\"cont\"");
    }

    @Test
    void aSectionCannotTakeAKeyThatIsInUse() throws IOException {
        assertThatThrownBy(loader("version: 1\nplugins: [shop]", "spawns")::load)
                .hasMessageContaining("that key is taken");
    }

    @Test
    void theSchemaDescribesTheSections() {
        String json = Json.indented(ScenarioSchema.of(new PluginCatalog(List.of(new ShopPlugin("shop")))));
        Schema schema =
                SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(json);
        String good = FILE.replace("{visits: {count: 7}}", "{}");
        assertThat(schema.validate(good, InputFormat.YAML)).isEmpty();
        for (String wrong : List.of("price: -9", "prize: 9", "price: 9, motto: [a]")) {
            assertThat(schema.validate(good.replace("price: 9", wrong), InputFormat.YAML))
                    .as(wrong)
                    .isNotEmpty();
        }
        assertThat(schema.validate(good.replace("[3, 4]", "[3]"), InputFormat.YAML))
                .isNotEmpty();
    }
}
