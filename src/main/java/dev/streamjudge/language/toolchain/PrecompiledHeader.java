package dev.streamjudge.language.toolchain;

import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Host;
import dev.streamjudge.sandbox.ToolCache;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** {@code bits/stdc++.h}, compiled once. */
final class PrecompiledHeader {
    private static final Pattern INCLUDE = Pattern.compile("#\\h*include\\h*<bits/stdc\\+\\+\\.h>");
    private static final int ROOM_MB = 256;

    private final ToolCache cache;
    private final Path compiler;
    private final List<String> flags;

    PrecompiledHeader(ToolCache cache, Path compiler, List<String> flags) {
        this.cache = cache;
        this.compiler = compiler;
        this.flags = flags;
    }

    Optional<Path> folder() {
        String build = compiler + " " + compiler.toFile().lastModified();
        List<String> inputs = List.of(build, flags.toString());
        return cache.optionalFolder("header", "a precompiled bits/stdc++.h", inputs, ROOM_MB, folder -> {
            Files.createDirectory(folder.resolve("bits"));
            Files.writeString(folder.resolve("all.h"), "#include <bits/stdc++.h>\n");
            Host.build(
                    Command.of(compiler.toString(), "-x", "c++-header", "all.h", "-o", "bits/stdc++.h.gch")
                            .plus(flags),
                    folder);
        });
    }

    /** Offers the header only where nothing but comments precedes it: a macro or pragma there could change it. */
    List<String> flagsFor(String source) {
        int at = 0;
        while (at < source.length()) {
            String closer = source.startsWith("//", at) ? "\n" : source.startsWith("/*", at) ? "*/" : "";
            if (closer.isEmpty() && !Character.isWhitespace(source.charAt(at))) {
                break;
            }
            int end = closer.isEmpty() ? at + 1 : source.indexOf(closer, at + 2) + closer.length();
            at = end > at ? end : source.length();
        }
        boolean first = INCLUDE.matcher(source).region(at, source.length()).lookingAt();
        return first ? folder().map(found -> List.of("-I", found.toString())).orElse(List.of()) : List.of();
    }
}
