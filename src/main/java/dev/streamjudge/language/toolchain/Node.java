package dev.streamjudge.language.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Compilation.Compiled;
import dev.streamjudge.language.Compilation.Refused;
import dev.streamjudge.language.Crash;
import dev.streamjudge.language.Installs;
import dev.streamjudge.language.ProgramFiles;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Host;
import dev.streamjudge.sandbox.Measurement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** JavaScript on Node.js. */
public record Node(Path node, String version) implements Toolchain {
    private static final String FILE = "Main.js";
    private static final String SCRIPT = "Main.cjs";
    private static final String MODULE = "Main.mjs";
    private static final Pattern MODULE_WORD = Pattern.compile("\\b(import|export|await)\\b");
    private static final Pattern TOO_OLD = Pattern.compile("Node\\.js (\\d|1[0-3])\\.");
    private static final Pattern ERROR = Pattern.compile("(?m)^\\w*Error( \\[\\w+])?(: .*)?$");
    private static final Pattern FRAME = Pattern.compile("Main\\.m?js:(\\d{1,9})");

    public static Optional<Toolchain> find(String tool, Toolchains toolchains) {
        // Older releases of Debian call it nodejs.
        return Installs.find(tool, tool + "js").map(Node::at);
    }

    private static Toolchain at(Path found) {
        String facts = Installs.lastLine(Host.ask(found, "-p", "process.versions.node + ' ' + process.execPath"));
        int gap = facts.indexOf(' ');
        return new Node(Host.realPath(Path.of(facts.substring(gap + 1))), "Node.js " + facts.substring(0, gap));
    }

    @Override
    public List<Path> paths() {
        List<Path> paths = new ArrayList<>(Installs.beside(node, "lib"));
        // Debian keeps parts of the runtime there.
        paths.add(Path.of("/usr/share/nodejs"));
        return paths;
    }

    @Override
    public Optional<String> shortcoming() {
        return TOO_OLD.matcher(version).lookingAt()
                ? Optional.of(version + " is too old for programs that use ?. or ??; put 14 or later on the PATH")
                : Optional.empty();
    }

    @Override
    public Compilation compile(Box box, ProgramFiles program) {
        box.put(program.withEntryAs(FILE));
        boolean mayBeModule = MODULE_WORD.matcher(program.entryText()).find();
        return new Compiled(mayBeModule && isModule(box, program) ? MODULE : FILE, List.of());
    }

    /** Before 20.19, Node.js tells a module by its ending alone, which a submission does not have. */
    private boolean isModule(Box box, ProgramFiles program) {
        box.put(program.withEntryAs(SCRIPT));
        if (check(box, SCRIPT).succeeded()) {
            return false;
        }
        box.put(program.withEntryAs(MODULE));
        if (program.namedFiles().entrySet().stream()
                .anyMatch(file ->
                        file.getKey().endsWith(".js") && new String(file.getValue(), UTF_8).contains("export "))) {
            box.put(Map.of("package.json", "{\"type\": \"module\"}".getBytes(UTF_8)));
        }
        return true;
    }

    private Measurement check(Box box, String file) {
        return box.build(Command.of(node.toString(), "--check", box.programPath(file)), Compilation.LIMITS);
    }

    @Override
    public Optional<Refused> checkSyntax(Box box) {
        String file = box.programFiles().containsKey(MODULE) ? MODULE : FILE;
        Measurement check = check(box, file);
        if (check.succeeded()) {
            return Optional.empty();
        }
        Refused refused = Refused.of(check, box.programPath(""));
        String summary = crash(check.errors())
                .map(error -> file + ":" + error.line().orElse(1) + ": " + error.what())
                .orElse(refused.summary());
        String diagnostics = refused.diagnostics().replaceFirst("(?s)\\n +at .*", "");
        return Optional.of(
                new Refused(summary, shortcoming().map(why -> why + "\n").orElse("") + diagnostics));
    }

    @Override
    public Command command(Box box, Compiled program, int memoryMb) {
        // A little under the real stack, so that endless recursion is a RangeError.
        int stackKb = Math.min(memoryMb, 1024) * 1024 / 8 * 7;
        return Command.of(node.toString(), "--stack-size=" + stackKb, "--max-old-space-size=" + memoryMb)
                .plus("--no-warnings", box.programPath(program.entry()));
    }

    /** The runtime itself, and its young generation. */
    @Override
    public int overheadMb() {
        return 96;
    }

    @Override
    public Optional<Crash> crash(String errors) {
        if (errors.contains("JavaScript heap out of memory") || errors.contains("Array buffer allocation failed")) {
            return Optional.of(new Crash("the JavaScript heap is full", OptionalInt.empty(), true));
        }
        return Crash.last(ERROR, errors).map(error -> {
            OptionalInt line =
                    Crash.line(Crash.first(FRAME, errors.substring(error.end())).or(() -> Crash.first(FRAME, errors)));
            return new Crash(error.group(), line, false);
        });
    }
}
