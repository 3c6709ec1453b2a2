package dev.tactus.scenarios.cli;

import dev.tactus.ecs.resource.SnapshotException;
import dev.tactus.ecs.tick.SystemException;
import dev.tactus.scenarios.input.BadInputException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code tactus} command. Results go to standard output, and all else to standard error. */
@Command(
        name = "tactus",
        description = "Runs deterministic simulations from scenario files.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Main.Version.class)
public final class Main {
    /** A run or a check on it failed. */
    public static final int FAILED = 1;

    /** A file or flag is wrong. */
    public static final int BAD_INPUT = 2;

    private static final List<String> NAMES = List.of(
            "list",
            "init",
            "check",
            "run",
            "replay",
            "diff",
            "batch",
            "merge",
            "search",
            "sensitivity",
            "shrink",
            "drive",
            "schema",
            "explain",
            "map",
            "path",
            "rig",
            "decisions",
            "serve",
            "join");

    private Main() {}

    public static void main(String[] args) {

        exitAfter(args, List.of());
    }

    /** Runs a command, which may be one of {@code more}, and ends the process with its status. */
    public static void exitAfter(String[] args, List<Object> more) {
        exitAfter(args, withSubcommands(args, more));
    }

    /** Like {@link #exitAfter(String[], List)}, for a program that is one command. */
    public static void exitAfter(String[] args, CommandLine line) {
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        System.exit(run(args, line, out, err));
    }

    public static int run(String[] args, List<Object> more, PrintWriter out, PrintWriter err) {
        return run(args, withSubcommands(args, more), out, err);
    }

    private static Object commandOf(String name) {
        return studyOf(name).map(Object.class::cast).orElseGet(() -> switch (name) {
            case "list" -> new ListCommand();
            case "init" -> new InitCommand();
            case "check" -> new CheckCommand();
            case "run" -> new RunCommand();
            case "replay" -> new ReplayCommand();
            case "diff" -> new DiffCommand();
            case "merge" -> new MergeCommand();
            case "drive" -> new DriveCommand();
            case "schema" -> new SchemaCommand();
            case "explain" -> new ExplainCommand();
            case "map" -> new MapCommand();
            case "path" -> new PathCommand();
            case "rig" -> new RigCommand();
            case "decisions" -> new DecisionsCommand();
            case "serve" -> new ServeCommand();
            default -> new JoinCommand();
        });
    }

    /** The command of this name, if it is one that does many runs. */
    public static Optional<StudyCommand> studyOf(String name) {
        return switch (name) {
            case "batch" -> Optional.of(new BatchCommand());
            case "search" -> Optional.of(new SearchCommand());
            case "sensitivity" -> Optional.of(new SensitivityCommand());
            case "shrink" -> Optional.of(new ShrinkCommand());
            default -> Optional.empty();
        };
    }

    /** Reading a command's annotations takes time, so if the first word names one, that is the only one. */
    private static CommandLine withSubcommands(String[] args, List<Object> more) {
        CommandLine line = new CommandLine(new Main());
        if (args.length > 0 && NAMES.contains(args[0])) return line.addSubcommand(commandOf(args[0]));
        for (String name : NAMES) line.addSubcommand(commandOf(name));
        more.forEach(line::addSubcommand);
        if (more.isEmpty()) {
            line.getCommandSpec()
                    .usageMessage()
                    .footer("", "perf, bench and validate are in tactus-perf.jar; the tactus launcher runs them too.");
        }
        return line;
    }

    private static int run(String[] args, CommandLine line, PrintWriter out, PrintWriter err) {
        line.setOut(out).setErr(err).setExpandAtFiles(false);
        line.setParameterExceptionHandler((mistake, ignored) -> explainUsage(mistake, err));
        line.setExecutionExceptionHandler((failure, command, parsed) -> explain(failure, err));
        int status = execute(line, args, err);
        if (!out.checkError()) {
            return status;
        }
        err.println("tactus: the results could not be written to standard output");
        return FAILED;
    }

    private static int execute(CommandLine line, String[] args, PrintWriter err) {
        try {
            return line.execute(args);
        } catch (OutOfMemoryError full) {
            return outOfMemory(err);
        }
    }

    private static int explainUsage(CommandLine.ParameterException mistake, PrintWriter err) {
        CommandLine command = mistake.getCommandLine();
        String name = command.getCommandSpec().qualifiedName();
        err.println(name + ": " + mistake.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(mistake, err);
        if (command.getParent() == null) {
            command.usage(err);
        } else {
            err.println("See \"" + name + " --help\".");
        }
        return BAD_INPUT;
    }

    private static int explain(Exception failure, PrintWriter err) {
        if (failure.getCause() instanceof OutOfMemoryError) {
            return outOfMemory(err);
        }
        if (failure instanceof BadInputException || failure instanceof SnapshotException) {
            err.println(failure.getMessage());
            return BAD_INPUT;
        }
        if (failure instanceof SystemException && failure.getCause() != null) {
            err.println(failure.getMessage());
            if (failure.getCause().getStackTrace().length > 0) {
                failure.getCause().printStackTrace(err);
            }
        } else {
            failure.printStackTrace(err);
        }
        return FAILED;
    }

    private static int outOfMemory(PrintWriter err) {
        err.println("tactus: this needs more than the " + (Runtime.getRuntime().maxMemory() >> 20)
                + " MiB that Java may use; make the scenario smaller, or allow more, as with JAVA_OPTS=-Xmx16g");
        return FAILED;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "tactus "
                        + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
            };
        }
    }
}
