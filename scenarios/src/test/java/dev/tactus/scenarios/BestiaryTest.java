package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.ecs.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BestiaryTest {
    @TempDir
    Path folder;

    private static double winRate(String playerClass, String type, String intelligence) {
        Scenario scenario = Scenario.fromLibrary("battle")
                .set("class", playerClass)
                .set("type", type)
                .set("intelligence", intelligence)
                .set("battles", "1000")
                .load();
        World world = scenario.newWorld();
        assertThat(scenario.run(world).status()).isEqualTo(Ending.Status.OK);
        return world.metric("playerWon");
    }

    @Test
    void aClassDoesBestAgainstTheTypeThatIsWeakToIt() {
        assertThat(winRate("soldier", "brute", "drawn")).isGreaterThan(winRate("soldier", "sprite", "drawn") + 0.2);
    }

    @Test
    void theReasonsReadAsALog() {
        Outcome.of("run", "battle", "--set", "battles=20", "--record", folder.resolve("r"))
                .result();
        assertThat(Outcome.of("replay", folder.resolve("r"), "--why", "all").result())
                .contains(
                        " enters with ",
                        ": turn 1",
                        "soldier 0 uses volley on ",
                        ", at random",
                        ", being short-tempered",
                        ", as a healer",
                        " takes a critical ",
                        " falls",
                        "the battle is won after ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
skills: [bite, mend]} | skills: []} | a species has 1 to 8 skills
, skills: [bite, mend]} | } | a species has 1 to 8 skills
[bite, mend]} | [bite, mnd]} | did you mean "mend"?
hp: 58 | hp: -58 | found -58
pattern: healer, targeting: strongest | pattern: heeler, targeting: strongest | "heeler"
targeting: tank | targeting: tanks | "tanks"
mossling: {type: sprite | mossling: {type: spirit | did you mean "sprite"?
buff: fury} | buff: furry} | unknown buff "furry"
buff: fury} | power: 1} | names its "buff"
items: {potion: 2} | items: {potoin: 2} | unknown item "potoin"
playerClass: $class | playerClass: pirate | unknown class "pirate"
intelligence: $intelligence | intelligence: genius | "genius"
""")
    void aMistakeIsRefusedWithItsLine(String right, String wrong, String message) throws IOException {
        String text = Library.text("battle");
        Outcome.of("check", Files.writeString(folder.resolve("a.yaml"), text.replace(right, wrong)))
                .assertBadInput(
                        "a.yaml:"
                                + text.substring(0, text.indexOf(right) + 1)
                                        .lines()
                                        .count() + ":",
                        message);
    }
}
