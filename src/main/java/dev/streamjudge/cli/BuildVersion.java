package dev.streamjudge.cli;

import dev.streamjudge.io.Digests;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.UUID;
import java.util.jar.JarFile;
import picocli.CommandLine.IVersionProvider;

/** Which build of streamjudge this is. */
final class BuildVersion implements IVersionProvider {
    @Override
    public String[] getVersion() {
        String version = BuildVersion.class.getPackage().getImplementationVersion();
        return new String[] {"streamjudge " + Objects.requireNonNullElse(version, "(not packaged)")};
    }

    /** Returns a text that changes with our code. Outside a jar, where that cannot be told, it is new each time. */
    static String fingerprint() {
        return CodeHash.VALUE;
    }

    private static final class CodeHash {
        static final String VALUE = compute();

        private static String compute() {
            try {
                Path code = Path.of(BuildVersion.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI());
                if (!code.toString().endsWith(".jar")) {
                    return UUID.randomUUID().toString();
                }
                try (JarFile jar = new JarFile(code.toFile())) {
                    return Digests.hex(jar.stream()
                            .filter(entry -> !entry.getName().startsWith("META-INF/"))
                            .map(entry -> entry.getName() + entry.getCrc())
                            .sorted()
                            .toList());
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } catch (URISyntaxException e) {
                throw new IllegalStateException(e);
            }
        }
    }
}
