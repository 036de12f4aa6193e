package dev.streamjudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.sandbox.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleaseIT {
    private static final Pattern LEGAL_FILE =
            Pattern.compile("(?i)(?!.*\\.class$).*(licen[cs]e|notice|copying)[^/]*|about\\.html");
    private static final Pattern FOREIGN_CODE = Pattern.compile(".*\\.(so|dll|dylib)|.*/shaded/.*");
    private static final Pattern PERMISSIVE =
            Pattern.compile("licence: .*(Apache|BSD|MIT|Eclipse Distribution|EDL|Go License)");

    private static Path unpack(Path folder) throws IOException {
        Path home = Files.createDirectory(folder.resolve("some where"));
        try (var archives = Files.newDirectoryStream(Path.of("target"), "streamjudge-*.tar.gz");
                Cli tar = new Cli(folder, List.of("tar"))) {
            Path release = archives.iterator().next().toAbsolutePath();
            assertThat(tar.run("-xzf", release, "--strip-components=1", "-C", home)
                            .status())
                    .isZero();
        }
        return home;
    }

    @Test
    void everyBundledJarHasItsLicenceAndNotices(@TempDir Path folder) throws IOException {
        Path home = unpack(folder);
        String notices = Files.readString(home.resolve("licenses/THIRD-PARTY.txt"));
        assertThat(notices)
                .contains(
                        "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
                        "Redistributions in binary form must reproduce",
                        "Neither the name of the copyright holder",
                        "Permission is hereby granted, free of charge");

        try (var jars = Files.list(home.resolve("lib"))) {
            assertThat(jars.filter(jar -> !jar.endsWith("streamjudge.jar")))
                    .isNotEmpty()
                    .allSatisfy(jar -> checkNotices(jar, notices, home.resolve("licenses")));
        }
    }

    private static void checkNotices(Path jar, String notices, Path licenses) throws IOException {
        String name = jar.getFileName().toString();
        String entry = Stream.of(notices.split("\n\n"))
                .filter(paragraph -> paragraph.startsWith(name + "\n"))
                .findFirst()
                .orElseThrow(() -> new AssertionError("THIRD-PARTY.txt has no entry for " + name));
        assertThat(entry).as("a permissive licence").containsPattern(PERMISSIVE);

        List<String> files;
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            files = zip.stream().map(ZipEntry::getName).toList();
        }
        List<String> legalFiles =
                files.stream().filter(LEGAL_FILE.asMatchPredicate()).toList();
        Path copies = licenses.resolve(name.replaceFirst("\\.jar$", ""));
        legalFiles.forEach(file -> assertThat(copies.resolve(file)).isNotEmptyFile());

        if (legalFiles.isEmpty() && !entry.contains("Apache")) {
            assertThat(entry)
                    .as("a copyright line, from src/assembly/third-party.ftl")
                    .contains("Copyright (c)");
        }
        // Jackson has a licence file for each library that it contains.
        if (files.stream().anyMatch(FOREIGN_CODE.asMatchPredicate())
                && legalFiles.stream().noneMatch(file -> file.endsWith("-LICENSE"))) {
            assertThat(entry)
                    .as("its native or shaded code, from src/assembly/third-party.ftl")
                    .contains("  contains ");
        }
    }

    @Test
    void unpackedAnywhereAndRunWithoutRootItGradesAnswersAndPrograms(@TempDir Path folder) throws IOException {
        Path home = unpack(folder);
        List<String> launcher = new ArrayList<>();
        if (Host.userId() == 0) {
            launcher.addAll(List.of("setpriv", "--reuid", "65534", "--regid", "65534", "--clear-groups"));
        }
        launcher.add(home.resolve("bin/streamjudge").toString());

        try (Cli cli = new Cli(folder, launcher).with("HOME", folder.toString()).with("XDG_CACHE_HOME", "")) {
            for (Path open : List.of(folder, cli.temporaryFolder())) {
                Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rwxrwxrwx"));
            }
            assertThat(home.resolve("lib/streamjudge.jar")).exists();
            assertThat(cli.pipe(CommandsIT.RIGHT + CommandsIT.PROGRAM, "grade", "-", "--format", "jsonl")
                            .verdicts())
                    .containsExactly("AC", "WA");
        }
    }
}
