package dev.tactus.perf;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import dev.tactus.scenarios.cli.OutputFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

@Tag("full")
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("jmh_generated"))
            .importPackages("dev.tactus");

    private static final List<String> FLOORS = List.of("ecs", "components", "systems", "net", "scenarios", "perf");

    private static final String[] TICK_CODE = {
        "dev.tactus.ecs..",
        "dev.tactus.components..",
        "dev.tactus.systems..",
        "dev.tactus.net..",
        "dev.tactus.scenarios.definition.expr"
    };

    /** These run between ticks on the host's side, or on a thread of their own. */
    private static final String[] AROUND_THE_TICK = {
        "dev.tactus.ecs.host", "dev.tactus.ecs.internal.dominion", "dev.tactus.net.quic"
    };

    /** Each pattern is matched against the owner and name of a method, constructor or field. */
    private static final Map<String, String> BANNED = Map.of(
            "locks",
            "java\\.util\\.concurrent\\.locks\\.(?!LockSupport).*|java\\.lang\\.Object\\.(wait|notify.*)"
                    + "|java\\.util\\.concurrent\\.(\\w*Blocking\\w*|Semaphore|CountDownLatch|CyclicBarrier|Phaser|ConcurrentHashMap|CopyOnWrite\\w*)\\..*"
                    + "|java\\.util\\.(Vector\\..*|Hashtable\\..*|Collections\\.synchronized.*)|java\\.lang\\.StringBuffer\\..*",
            "clocks",
            "java\\.lang\\.System\\.(nanoTime|currentTimeMillis)|java\\.time\\.\\w+\\.now|java\\.time\\.Clock\\..*|java\\.lang\\.Thread\\.sleep",
            "inexact math",
            "(java\\.lang\\.(Strict)?Math|org\\.joml\\.Math)\\.(a?(sin|cos|tan)h?|atan2|pow|exp|expm1|log|log10|log1p|cbrt|hypot)"
                    + "|org\\.joml\\.\\w+\\.(rotat(e|ion)(X|Y|Z|Axis|Local|Around)\\w*|angle\\w*|slerp|\\w*Euler\\w*|\\w*AxisAngle\\w*)",
            "unkeyed random numbers",
            "java\\.util\\.(Random|SplittableRandom|concurrent\\.ThreadLocalRandom|UUID)\\..*|java\\.lang\\.Math\\.random",
            "the host's console and properties",
            "java\\.lang\\.System\\.(out|err|exit|setProperty|clearProperty)|.*\\.printStackTrace");

    /** Tokens are checked, and inputs throttled, between ticks. A simulated link has a seed of its own, and only observers use it. */
    private static final Map<String, String> EXEMPT = Map.of(
            "clocks", ".*\\.net\\.(server\\.JoinTokens|transport\\.Transport)",
            "unkeyed random numbers",
                    ".*\\.net\\.(transport\\.(SimulatedLink|SimulatedChannel)|server\\.SimulatedClients)");

    private static ArchRule avoid(String what, String... packages) {
        Pattern banned = Pattern.compile(BANNED.get(what));
        DescribedPredicate<JavaAccess<?>> uses = DescribedPredicate.describe(
                what,
                access -> banned.matcher(access.getTargetOwner().getName() + "." + access.getName())
                        .matches());
        return noClasses()
                .that()
                .resideInAnyPackage(packages)
                .and()
                .resideOutsideOfPackages(AROUND_THE_TICK)
                .and()
                .haveNameNotMatching(EXEMPT.getOrDefault(what, ""))
                .should()
                .accessTargetWhere(uses);
    }

    static Set<String> bans() {
        return BANNED.keySet();
    }

    @Test
    void eachFloorUsesOnlyThoseBelowIt() {
        for (int floor = 0; floor < FLOORS.size() - 1; floor++) {
            String[] above = FLOORS.stream()
                    .skip(floor + 1)
                    .map(name -> "dev.tactus." + name + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("dev.tactus." + FLOORS.get(floor) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(above)
                    .check(PRODUCT);
        }
    }

    @Test
    void replicationNeedsNoBuiltInFeature() {
        noClasses()
                .that()
                .resideInAPackage("dev.tactus.net..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.tactus.systems..")
                .check(PRODUCT);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void eachModuleOfScenariosUsesOnlyThoseBelowIt() {
        List<String> modules = List.of(
                ".input",
                ".formats..",
                ".definition..",
                ".trials",
                ".experiments..",
                ".viewer..",
                "",
                ".outbreak",
                ".cli..");
        String[] packages =
                modules.stream().map(name -> "dev.tactus.scenarios" + name).toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("dev.tactus.scenarios..")
                .should()
                .resideInAnyPackage(packages)
                .check(PRODUCT);
        for (int module = 0; module < packages.length - 1; module++) {
            noClasses()
                    .that()
                    .resideInAPackage(packages[module])
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(Arrays.copyOfRange(packages, module + 1, packages.length))
                    .check(PRODUCT);
        }
    }

    @Test
    void noTwoPackagesFormACycle() {
        slices().matching("dev.tactus.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void featuresUseOnlyWhatAUsersPluginHas() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.tactus.components..", "dev.tactus.systems..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.tactus.ecs.internal..")
                .check(PRODUCT);
    }

    /** The level plugin is the grid's back end. */
    @Test
    void noFeatureKnowsAnInternalPackageOrAGridType() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "dev.tactus.systems..", "dev.tactus.components.intent", "dev.tactus.components.surface")
                .and()
                .resideOutsideOfPackages("dev.tactus.systems.level", "dev.tactus.systems.internal..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.tactus\\..*\\.internal\\..*|.*\\.GridMap")
                .check(PRODUCT);
    }

    /** Positions, bodies, children, late starts, polygons, the map and the room on it are the level's common vocabulary. */
    @Test
    void theBinderNamesNoFeature() {
        String common =
                ".*\\.(components\\.(motion\\.(Position|Body)|language\\.\\w+|map\\.\\w+|surface\\.\\w+|level\\.Vertex|rig\\.Attachment)"
                        + "|systems\\.(hierarchy\\.Hierarchy|motion\\.Releases|math\\.\\w+)"
                        + "|systems\\.internal\\.(level\\.GridLevel|mesh\\.BakedMesh|navmesh\\.MeshQuery|path\\.\\w+))(\\$.*)?";
        noClasses()
                .that()
                .resideInAnyPackage("..scenarios.definition..", "..formats.tree")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(
                                "dev.tactus.components..", "dev.tactus.systems..", "dev.tactus.net..")
                        .and(DescribedPredicate.describe(
                                "belong to a feature",
                                type -> !type.getBaseComponentType().getName().matches(common))))
                .check(PRODUCT);
    }

    @Test
    void theTickCannotReachWhatRunsAroundIt() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.tactus.ecs.internal..", "dev.tactus.components..", "dev.tactus.systems..")
                .and()
                .resideOutsideOfPackages(AROUND_THE_TICK)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(AROUND_THE_TICK)
                .check(PRODUCT);
    }

    @Test
    void onlyTheCommandLineNeedsPicocli() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..cli")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(PRODUCT);
    }

    @Test
    void commandsGetTheirOutputsInOnePlace() {
        noClasses()
                .that()
                .doNotHaveSimpleName("CommandOutputs")
                .should()
                .callConstructor(OutputFile.class, Path.class)
                .check(PRODUCT);
    }

    @Test
    void onlyTheTransportsNeedNetty() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.tactus.net.quic", "dev.tactus.scenarios.viewer.console")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.netty..")
                .check(PRODUCT);
    }

    @Test
    void noStaticFieldCanBeReassigned() {
        fields().that().areStatic().should().beFinal().check(PRODUCT);
    }

    @ParameterizedTest
    @MethodSource("bans")
    void tickCodeAvoids(String what) {
        avoid(what, TICK_CODE).check(PRODUCT);
        assertThat(avoid(what, "dev.tactus..")
                        .evaluate(new ClassFileImporter().importClasses(Offender.class))
                        .hasViolation())
                .as("the rule catches an offender")
                .isTrue();
    }

    @Test
    void nothingIsSynchronized() {
        assertThat(PRODUCT.stream().filter(ArchitectureTest::takesAMonitor)).isEmpty();
        assertThat(new ClassFileImporter().importClasses(StringBuffer.class, ConcurrentHashMap.class))
                .as("the rule catches synchronized methods, and blocks")
                .allMatch(ArchitectureTest::takesAMonitor);
    }

    /** ArchUnit cannot see a synchronized block, so this reads the bytecode. */
    private static boolean takesAMonitor(JavaClass type) {
        ClassNode code = new ClassNode();
        assertDoesNotThrow(() -> new ClassReader(type.getName())).accept(code, ClassReader.SKIP_DEBUG);
        return code.methods.stream()
                .anyMatch(method -> (method.access & Opcodes.ACC_SYNCHRONIZED) != 0
                        || Stream.of(method.instructions.toArray())
                                .anyMatch(instruction -> instruction.getOpcode() == Opcodes.MONITORENTER));
    }

    private static final class Offender {
        void offend() {
            new ReentrantLock().lock();
            System.out.println(Math.sin(System.nanoTime()) + Math.random());
        }
    }
}
