package dev.tactus.scenarios.viewer.capture;

import dev.tactus.scenarios.formats.text.FileBytes;
import dev.tactus.scenarios.formats.text.Json;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The viewer's files: served one by one to the console, or joined with a capture into one page. */
public final class ViewerFiles {
    private static final String FOLDER = "/dev/tactus/scenarios/viewer/";
    private static final Pattern IMPORT = Pattern.compile("from '\\./([a-z-]+)\\.js'");
    private static final String LINKS = "<!-- linked -->";
    private static final String END_OF_LINKS = "<!-- /linked -->";
    private static final String END_OF_BODY = "</body>";
    private static final String CAPTURE = "<script id=\"capture\" type=\"application/octet-stream\">";
    /** A page without this last element has been cut short. */
    private static final String END_OF_CAPTURE = "</script>\n<i id=\"whole\"></i>\n</body>\n</html>\n";

    private ViewerFiles() {}

    /** A file of the viewer, if there is one of this name. */
    public static Optional<byte[]> file(String name) {
        return FileBytes.bundled(FOLDER, name);
    }

    /** How many bytes of blocks fit into a page of this size. */
    static long roomIn(long bytes) {
        return (bytes - start().length - END_OF_CAPTURE.length()) / 4 * 3;
    }

    static void write(List<CompressedBlock> blocks, OutputStream out) throws IOException {
        out.write(start());
        OutputStream keptOpen = new FilterOutputStream(out) {
            @Override
            public void write(byte[] bytes, int from, int count) throws IOException {
                out.write(bytes, from, count);
            }

            @Override
            public void close() throws IOException {
                flush();
            }
        };
        try (OutputStream base64 = Base64.getEncoder().wrap(keptOpen)) {
            for (CompressedBlock block : blocks) block.writeTo(base64);
        }
        out.write(END_OF_CAPTURE.getBytes(StandardCharsets.UTF_8));
    }

    /** The page up to its capture. A file cannot import its own parts, so an import map gives each module as a data URL. */
    private static byte[] start() {
        Map<String, Object> modules = new TreeMap<>();
        gather("main", modules);
        String page = text("index.html");
        String inlined = """
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:">
<style>%s</style>
<script type="importmap">%s</script>
<script type="module">import 'main';</script>
""".formatted(text("viewer.css"), Json.line(Json.object("imports", modules)));
        return (page.substring(0, page.indexOf(LINKS))
                        + inlined
                        + page.substring(page.indexOf(END_OF_LINKS) + END_OF_LINKS.length(), page.indexOf(END_OF_BODY))
                        + CAPTURE)
                .getBytes(StandardCharsets.UTF_8);
    }

    private static void gather(String module, Map<String, Object> modules) {
        if (modules.containsKey(module)) return;
        String source = text(module + ".js");
        byte[] linked = IMPORT.matcher(source).replaceAll("from '$1'").getBytes(StandardCharsets.UTF_8);
        modules.put(module, "data:text/javascript;base64," + Base64.getEncoder().encodeToString(linked));
        IMPORT.matcher(source).results().forEach(found -> gather(found.group(1), modules));
    }

    private static String text(String name) {
        return new String(file(name).orElseThrow(), StandardCharsets.UTF_8);
    }
}
