package dev.tactus.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tactus.components.navigation.Walker;
import dev.tactus.ecs.World;
import dev.tactus.ecs.control.Control;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.viewer.capture.LiveCapture;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The console's server, spoken to without a browser. */
@Timeout(60)
class WebConsoleTest {
    private static final String HANDSHAKE =
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

    private final World world = Scenario.fromLibrary("hunt").load().newWorld();
    private final WebConsole console = WebConsole.attach(world);
    private final URI address = console.address();

    @AfterEach
    void close() {
        console.close();
        world.close();
    }

    private Socket request(String target, String headers) throws IOException {
        Socket socket = new Socket(address.getHost(), address.getPort());
        String request = "GET " + target + " HTTP/1.1\r\n" + headers + "\r\n";
        socket.getOutputStream()
                .write(request.replace("TOKEN", address.getQuery())
                        .replace("OWN", address.getAuthority())
                        .getBytes(StandardCharsets.UTF_8));
        return socket;
    }

    private static String statusOf(Socket socket) throws IOException {
        return new String(socket.getInputStream().readNBytes(12), StandardCharsets.UTF_8).substring(9);
    }

    private Map<String, Object> use(String name, long entity, String key, String value) {
        return Json.object(
                "control",
                world.controls().stream().map(Control::name).toList().indexOf(name),
                "entity",
                entity,
                "values",
                Map.of(key, value));
    }

    private static JsonNode importing(ConsoleTab tab, String kind, String text, Object uses) throws Exception {
        return tab.ask(
                "ask",
                "import",
                "file",
                kind,
                "name",
                "mine.json",
                "uses",
                uses,
                "base64",
                Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        /?TOKEN         | OWN              |                    | 200
        /?TOKEN         | localhost:9      |                    | 200
        /main.js        | OWN              |                    | 200
        /               | OWN              |                    | 403
        /?token=0       | OWN              |                    | 403
        /?token=%zz     | OWN              |                    | 400
        /?TOKEN         | other.example    |                    | 403
        /../library/hunt.yaml | OWN        |                    | 404
        /socket?TOKEN   | OWN              | http://OWN         | 101
        /socket?token=0 | OWN              | http://OWN         | 403
        /socket/x       | OWN              | http://OWN         | 404
        /socket?TOKEN   | OWN              | http://other.example | 403
        /socket?TOKEN   | OWN              | null               | 403
        /socket?TOKEN   | other.example    | http://other.example | 403
        """)
    void onlyItsOwnPageWithTheTokenGetsIn(String target, String host, String origin, String status) throws IOException {
        try (Socket socket = request(
                target, "Host: " + host + "\r\n" + (origin == null ? "" : HANDSHAKE + "Origin: " + origin + "\r\n"))) {
            assertThat(statusOf(socket)).isEqualTo(status);
        }
    }

    @Test
    void itListensOnLoopbackWithATokenOfItsOwnAndLeavesNoThread() throws IOException {
        assertThat(InetAddress.getByName(address.getHost()).isLoopbackAddress()).isTrue();
        try (World other = Beacons.newWorld();
                WebConsole second = WebConsole.attach(other)) {
            assertThat(second.address().getQuery())
                    .matches("token=[0-9a-f]{32}")
                    .isNotEqualTo(address.getQuery());
        }
        console.close();
        Browser.eventually(() -> assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("tactus-console")));
    }

    @Test
    @Tag("full")
    void aTabThatReadsNothingHoldsUpNeitherTicksNorOtherTabs() throws Exception {
        try (Socket stuck = request("/socket?TOKEN", "Host: OWN\r\n" + HANDSHAKE + "Origin: http://OWN\r\n")) {
            assertThat(statusOf(stuck)).isEqualTo("101");
            byte[] ask = "{\"watch\":2}".getBytes(StandardCharsets.UTF_8);
            for (int tick = 0; tick < 1500; tick++) {
                stuck.getOutputStream()
                        .write(ByteBuffer.allocate(6 + ask.length)
                                .put((byte) 0x81)
                                .put((byte) (0x80 | ask.length))
                                .putInt(0)
                                .put(ask)
                                .array());
                world.step();
                LockSupport.parkNanos(1_000_000);
            }
            assertThat(ConsoleTab.open(address)
                            .next()
                            .path("catalogue")
                            .path("seed")
                            .asText())
                    .isEqualTo("1");
        }
        try (World unwatched = Scenario.fromLibrary("hunt").load().newWorld()) {
            while (unwatched.tick() < world.tick()) unwatched.step();
            assertThat(world.hash()).isEqualTo(unwatched.hash());
        }
    }

    @Test
    void oneTabTooManyIsToldSo() throws Exception {
        List<ConsoleTab> tabs = new ArrayList<>();
        for (int i = 0; i < LiveCapture.MOST_FEEDS; i++) {
            tabs.add(ConsoleTab.open(address));
            assertThat(tabs.get(i).next().has("catalogue")).isTrue();
        }
        assertThat(ConsoleTab.open(address).next().path("refusal").asText()).contains("16 tabs open");
        tabs.get(0).abort();
        Browser.eventually(() ->
                assertThat(ConsoleTab.open(address).next().has("catalogue")).isTrue());
    }

    @Test
    void valuesGoOutAndComeBackAndABadFileChangesNothing() throws Exception {
        ConsoleTab tab = ConsoleTab.open(address);
        tab.next();
        List<Object> shown = List.of(
                use("Movement/Walking/Speed", 2, "speed", "4.5"), use("Weights/afraid/hide", 0, "weight", "40"));
        String file = tab.ask("ask", "export", "file", "values", "uses", shown)
                .path("result")
                .asText();
        assertThat(file).contains("\"version\": 1", "\"speed\": 4.5");
        assertThat(importing(tab, "values", file, shown).path("result").asInt(-1))
                .isZero();
        assertThat(importing(
                                tab,
                                "values",
                                file.replace("4.5", "2").replace("40", "-3").replace("Speed", "Sped"),
                                shown)
                        .path("error")
                        .asText())
                .contains("mine.json:4:5", "did you mean \"Movement/Walking/Speed\"", "mine.json:7:5", "-3");
        assertThat(importing(tab, "values", file.replace("4.5", "2").replace("40", "-3"), shown)
                        .has("error"))
                .isTrue();
        assertThat(importing(tab, "decisions", "{\"version\": 1}", shown)
                        .path("error")
                        .asText())
                .contains("in more than weights");
        world.step();
        assertThat(world.get(2, Walker.SPEED)).isEqualTo(4.5f);
        assertThat(importing(tab, "values", "\uFEFF" + file.replace("4.5", "2").replace("\n", "\r\n"), shown)
                        .path("result")
                        .asInt())
                .isOne();
        world.step();
        assertThat(world.get(2, Walker.SPEED)).isEqualTo(2f);
    }

    @Test
    void anExportRestoresWhatWasUnsetAndWholeNumbersAreNoChange() throws Exception {
        ConsoleTab tab = ConsoleTab.open(address);
        tab.next();
        Map<String, Object> speed = use("Movement/Walking/Speed", 2, "speed", "3");
        Map<String, Object> weight = use("Weights/afraid/attack", 0, "weight", "7");
        Map<String, Object> unset = new HashMap<>(weight);
        unset.remove("values");
        String file = tab.ask("ask", "export", "file", "values", "uses", List.of(speed, unset))
                .path("result")
                .asText();
        assertThat(importing(tab, "values", file, List.of(speed, unset))
                        .path("result")
                        .asInt(-1))
                .isZero();
        assertThat(importing(tab, "values", file, List.of(speed, weight))
                        .path("result")
                        .asInt(-1))
                .isOne();
    }

    @Test
    void ofTwoEditsFromTheSameValueTheSecondIsRefused() throws Exception {
        List<ConsoleTab> tabs = List.of(ConsoleTab.open(address), ConsoleTab.open(address));
        for (ConsoleTab tab : tabs) {
            tab.next();
            Map<String, Object> edit =
                    new HashMap<>(use("Movement/Walking/Speed", 2, "speed", "" + (7 + tabs.indexOf(tab))));
            edit.put("seen", Map.of("speed", "" + world.get(2, Walker.SPEED)));
            tab.send("ask", "use", "uses", List.of(edit));
            assertThat(tab.ask("ask", "step").path("error").asText()).contains("keeps the time itself");
        }
        world.step();
        world.step();

        assertThat(world.get(2, Walker.SPEED)).isEqualTo(7);
        assertThat(tabs.get(1).next().path("time").path("undo").asText()).isEqualTo("Speed");
        assertThat(tabs.get(1).next().path("error").asText()).contains("has changed since it was shown");
    }

    @Test
    void aConsoleThatIsBehindRunsNoTickOnceItsHostIsDone() {
        long last = world.tick() + 2;
        assertThat(console.advance(Long.MAX_VALUE, () -> world.tick() >= last)).isEqualTo(2);
        assertThat(world.tick()).isEqualTo(last);
    }

    @Test
    void serveSaysWhereItsConsoleIsOrWhyItHasNone() {
        assertThat(Outcome.of("serve", "patrol", "--ticks", 2).result())
                .contains("The web console is at http://127.0.0.1:", "tick 2, hash");
        assertThat(Outcome.of("serve", "patrol", "--ticks", 2, "--no-console").result())
                .doesNotContain("http");
        Outcome.of("serve", "patrol", "--console-port", address.getPort())
                .assertBadInput("cannot listen here", "--console-port");
    }
}
