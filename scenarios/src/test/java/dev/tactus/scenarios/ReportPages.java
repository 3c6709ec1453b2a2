package dev.tactus.scenarios;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the reports of studies. */
final class ReportPages {
    private static final String DATA = "<script id=\"data\" type=\"application/json\">";

    private ReportPages() {}

    /** Its words, tables and the data of its charts. */
    static String withoutCode(Path folder) throws IOException {
        String page = Files.readString(folder.resolve("report.html"));
        return page.substring(page.indexOf("<h1>"), page.indexOf("</script>", page.indexOf(DATA)));
    }

    static JsonNode plots(Path folder) throws IOException {
        String page = withoutCode(folder);
        return new ObjectMapper()
                .readTree(page.substring(page.indexOf(DATA) + DATA.length()))
                .get("plots");
    }
}
