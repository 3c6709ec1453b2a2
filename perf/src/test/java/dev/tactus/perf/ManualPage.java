package dev.tactus.perf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.perf.internal.cli.PerfMain;
import dev.tactus.scenarios.cli.Main;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/**
 * Follows a page as a reader would. It saves each block that it is told to, compiles each block of Java, and runs each program or
 * command that is followed by a block of text. That text must be among what is printed.
 */
final class ManualPage {
    private static final Pattern BLOCK = Pattern.compile("(?s)```(\\w+)\n(.*?)```(?:\\s+```text\n(.*?)```)?");
    private static final Pattern SAVE = Pattern.compile("Save this as `([\\w.]+)`");
    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

    private final String text;
    private final Path folder;

    ManualPage(Path page, Path folder) throws IOException {
        text = Files.readString(page).replace("\r", "");
        this.folder = folder;
    }

    /** Returns how many outputs it has compared. */
    int runExamples() throws Exception {
        int checked = 0;
        Matcher block = BLOCK.matcher(text);
        for (int from = 0; block.find(); from = block.end()) {
            Matcher save = SAVE.matcher(text.substring(from, block.start()));
            if (save.find()) Files.writeString(folder.resolve(save.group(1)), block.group(2));
            boolean java = block.group(1).equals("java");
            if (java && !block.group(2).startsWith("package ")) compile(block.group(2));
            if (block.group(3) == null) continue;
            String printed = java ? runProgram(block.group(2)) : runCommands(block.group(2));
            assertThat(printed.lines())
                    .as(block.group(2))
                    .containsSubsequence(block.group(3).lines().toList());
            checked++;
        }
        return checked;
    }

    /** What is no program is a class's body, after its imports. */
    private void compile(String code) throws IOException {
        String name = programName(code).orElse("Snippet");
        String source = programName(code).isPresent()
                ? code
                : code.replaceFirst("(?s)^(.*import [^\n]*\n)", "$1class Snippet {") + "}";
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-proc:none", "-cp", System.getProperty("java.class.path"), file.toString());
        assertThat(status).as("%s", errors).isZero();
    }

    private static Optional<String> programName(String code) {
        return Pattern.compile("(?m)^public class (\\w+)")
                .matcher(code)
                .results()
                .map(found -> found.group(1))
                .findFirst();
    }

    private String runProgram(String code) throws Exception {
        PrintStream before = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass(programName(code).orElseThrow())
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(before);
        }
        return printed.toString(StandardCharsets.UTF_8);
    }

    private String runCommands(String lines) throws IOException {
        StringWriter printed = new StringWriter();
        InputStream before = System.in;
        for (String line : lines.replaceAll(" +#.*", "").lines().toList()) {
            String[] sides = line.split(" < ", -1);
            if (sides.length > 1) System.setIn(new ByteArrayInputStream(Files.readAllBytes(folder.resolve(sides[1]))));
            try {
                Main.run(
                        argumentsOf(sides[0]), PerfMain.commands(), new PrintWriter(printed), new PrintWriter(printed));
            } finally {
                System.setIn(before);
            }
        }
        return printed.toString().replace(folder + File.separator, "");
    }

    /** Files and folders are in the test's own. */
    private String[] argumentsOf(String command) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(command); word.find(); ) {
            String plain = word.group(word.group(1) == null ? 2 : 1);
            boolean isPath = plain.matches("\\w+\\.(yaml|rec|html|csv|tmx|wkt|snapshot)")
                    || (!words.isEmpty() && words.get(words.size() - 1).equals("--out"));
            words.add(isPath ? folder.resolve(plain).toString() : plain);
        }
        return words.stream().skip(1).toArray(String[]::new);
    }
}
