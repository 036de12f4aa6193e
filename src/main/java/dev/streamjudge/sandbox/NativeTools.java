package dev.streamjudge.sandbox;

import dev.streamjudge.io.HostException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Our C programs. They ship as source and are built on first use, so one jar serves every architecture. */
final class NativeTools {
    static final String SUPERVISOR = "supervisor";
    static final String FORK_SERVER = "forkserver.so";
    static final String PROBE = "probe";

    private static final List<String> FLAGS = List.of("-D_GNU_SOURCE", "-O2");
    private static final int ROOM_MB = 2;
    private static final Map<String, String> TEXTS = new ConcurrentHashMap<>();
    private static final List<String> SUPERVISOR_SOURCES = List.of(
            "supervisor.c",
            "wire.c",
            "folders.c",
            "confine.c",
            "spawn.c",
            "usage.c",
            "watch.c",
            "runs.c",
            "passing.c",
            "relay.c",
            "dialogue.c",
            "denials.c");

    private NativeTools() {}

    /** Returns the folder that holds the supervisor and the fork server. */
    static Path supervisor(ToolCache cache) {
        List<String> sources = new ArrayList<>(SUPERVISOR_SOURCES);
        sources.addAll(List.of("supervisor.h", "forkserver.c"));
        List<String> supervisor = new ArrayList<>(List.of("-static", "-o", SUPERVISOR));
        supervisor.addAll(SUPERVISOR_SOURCES);
        List<String> forkServer = List.of(
                "-shared", "-fPIC", "-Wl,-Bsymbolic", "-o", FORK_SERVER, "forkserver.c", "confine.c", "passing.c");
        return build(cache, SUPERVISOR, sources, List.of(supervisor, forkServer));
    }

    /** Returns the folder that holds the program with which the protections are tried. */
    static Path probe(ToolCache cache) {
        return build(cache, PROBE, List.of("probe.c"), List.of(List.of("-static", "-pthread", "-o", PROBE, "probe.c")));
    }

    private static Path build(ToolCache cache, String name, List<String> sources, List<List<String>> builds) {
        List<String> texts = sources.stream().map(NativeTools::textOf).toList();
        List<String> inputs = new ArrayList<>(texts);
        inputs.add(FLAGS + " " + builds + " " + System.getProperty("os.arch"));
        return cache.folder(name, inputs, ROOM_MB, folder -> {
            Path compiler = Host.find("gcc")
                    .orElseThrow(
                            () -> new HostException(
                                    "gcc, which builds the supervisor, is not installed; run: sudo apt-get install gcc libc6-dev"));
            for (int i = 0; i < sources.size(); i++) {
                Files.writeString(folder.resolve(sources.get(i)), texts.get(i));
            }
            for (List<String> arguments : builds) {
                Host.build(Command.of(compiler.toString()).plus(FLAGS).plus(arguments), folder);
            }
        });
    }

    private static String textOf(String source) {
        return TEXTS.computeIfAbsent(
                source, name -> new String(ToolCache.resource(NativeTools.class, name), StandardCharsets.UTF_8));
    }
}
