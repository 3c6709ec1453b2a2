package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.net.model.Role;
import dev.tactus.net.server.JoinTokens;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServeTest {
    @TempDir
    Path folder;

    private String tokenFor(String name) {
        return Outcome.of("serve", "--token-for", name, "--keys", folder)
                .result()
                .strip();
    }

    @Test
    void aTokenIsPrintedForAPlayerByName() throws IOException {
        String master = Outcome.of("serve", "--token-for", "gina", "--game-master", "--keys", folder)
                .result()
                .strip();
        JoinTokens tokens = new JoinTokens(Files.readAllBytes(folder.resolve("token.secret")), Clock.systemUTC());
        assertThat(tokens.subjectOf(master)).contains("gina");
        assertThat(tokens.roleOf(master)).isEqualTo(Role.GAME_MASTER);
        assertThat(tokens.roleOf(tokenFor("alice"))).isEqualTo(Role.PLAYER);
        Outcome.of("serve", "--token-for", "", "--keys", folder).assertBadInput("--token-for", "is not empty");
        Outcome.of("serve", "horde", "--game-master").assertBadInput("it goes with --token-for");
    }

    /** The release that recorded it knew no owners, and spawned a player for each of two bots. */
    @Test
    void aReleasedRecordingOfAServerReplays() {
        assertThat(Outcome.of("replay", Path.of("src/test/released/1/served.recording"))
                        .result())
                .contains("8de0b4b49bd9c847");
    }

    @Test
    @Tag("full")
    @Timeout(120)
    void eachPlayerKeepsItsCharacterOnARunningServer() throws Exception {
        Process server = new ProcessBuilder(Outcome.inAnotherProcess(
                        "serve",
                        "horde",
                        "--set",
                        "zombies=0",
                        "--set",
                        "players=1",
                        "--keys",
                        folder,
                        "--ticks",
                        3000))
                .redirectError(folder.resolve("log").toFile())
                .start();
        try {
            String[] invitation = server.inputReader()
                    .lines()
                    .filter(line -> line.contains("tactus join"))
                    .findFirst()
                    .orElseThrow()
                    .strip()
                    .split(" ", -1);
            assertThat(join(invitation, "alice", 1).err()).contains("Joined as #1.");
            assertThat(join(invitation, "bob", 1).err()).contains("Joined as #3.");
            assertThat(join(invitation, "alice", 1).err()).contains("Joined as #1.");
            assertThat(join(invitation, "bob", 2).err()).contains("this token names one player");
        } finally {
            server.destroyForcibly().waitFor();
        }
    }

    private Outcome join(String[] invitation, String name, int bots) {
        return Outcome.of(
                "join",
                invitation[2],
                "--pin",
                invitation[4],
                "--token",
                tokenFor(name),
                "--bots",
                bots,
                "--seconds",
                1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"netty-codec-native-quic", "netty-"})
    @Tag("full")
    @Timeout(120)
    void aMissingLibraryIsExplained(String missing) throws Exception {
        List<String> command = new ArrayList<>(
                Outcome.inAnotherProcess("join", "127.0.0.1:1", "--pin", "0".repeat(64), "--token", "t"));
        int classPath = command.indexOf("-cp") + 1;
        command.set(
                classPath,
                Stream.of(command.get(classPath).split(File.pathSeparator, -1))
                        .filter(entry -> !new File(entry).getName().startsWith(missing))
                        .collect(Collectors.joining(File.pathSeparator)));
        Process join = new ProcessBuilder(command).start();
        String err = new String(join.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        new Outcome(join.waitFor(), "", err).assertBadInput("io.netty:netty-codec-native-quic");
    }
}
