package dev.streamjudge.pack.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.io.TextDecoder;
import dev.streamjudge.language.Language;
import dev.streamjudge.language.Languages;
import dev.streamjudge.language.ProgramFiles.SharedHeader;
import dev.streamjudge.language.PythonVersion;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.PlainText;
import dev.streamjudge.pack.files.TestFiles;
import dev.streamjudge.problem.Data;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of a problem's own programs.
 *
 * @param files all that it may need, by their paths from its folder
 * @param sources those that are compiled or run; none if it has {@code build} and {@code run} scripts
 * @param languageName an id or spelling, which need not be of a language of ours
 * @param prelude a header of ours that its source begins by including
 */
public record ProgramSource(
        String name,
        Map<String, Data> files,
        List<String> sources,
        String languageName,
        Languages languages,
        @Nullable SharedHeader prelude) {
    private static final String SCRIPTS = "build and run scripts";
    private static final int MAX_BYTES = 32 << 20;
    private static final Pattern USES_TESTLIB = Pattern.compile("(?m)^\\h*#\\h*include\\h*[\"<]testlib\\.h[\">]");

    private static final Pattern NOT_SOURCE = Pattern.compile(
            "(?i)[^.]*|.*(~|\\.(h|hh|hpp|hxx|inc|exe|o|class|pyc|jar|bak|orig|swp|txt|md|json|yaml|ini|out|ans))");

    public ProgramSource(
            String name, Map<String, Data> files, List<String> sources, String languageName, Languages languages) {
        this(name, files, sources, languageName, languages, null);
    }

    /** Tells a program from a header, a note or what a compiler left behind. */
    public static boolean isSource(String name) {
        return !NOT_SOURCE.matcher(name.substring(name.lastIndexOf('/') + 1)).matches();
    }

    /** Makes a program of one source, in the language of its ending unless a tag names another. */
    public static ProgramSource ofFile(
            String name, String source, Map<String, Data> files, Optional<String> tag, Languages languages) {
        String language = tag.orElseGet(() -> languageOf(source, Objects.requireNonNull(files.get(source)), languages));
        return new ProgramSource(name, files, List.of(source), language, languages);
    }

    /** Makes a program of one source of a tree, with the headers beside it and those in a folder that all share. */
    public static ProgramSource withHeaders(
            String path, FileTree tree, String sharedFolder, Optional<String> tag, Languages languages) {
        String folder = path.substring(0, path.lastIndexOf('/') + 1);
        Map<String, Data> files =
                new HashMap<>(Map.of(path.substring(folder.length()), TestFiles.read(tree, path, MAX_BYTES)));
        for (String place : List.of(folder, sharedFolder)) {
            tree.files().subMap(place, place + Character.MAX_VALUE).forEach((other, file) -> {
                if (other.substring(place.length()).matches("[^/]*\\.(h|hpp)")) {
                    files.putIfAbsent(other.substring(place.length()), file);
                }
            });
        }
        return ofFile(path, path.substring(folder.length()), files, tag, languages);
    }

    /** Makes a program of a folder's files. */
    public static ProgramSource ofFolder(
            String name, Map<String, Data> files, Optional<String> tag, Optional<String> entry, Languages languages) {
        if (files.containsKey("build") || files.containsKey("run")) {
            return new ProgramSource(name, files, List.of(), SCRIPTS, languages);
        }
        List<String> all =
                files.keySet().stream().filter(ProgramSource::isSource).sorted().toList();
        List<String> ours = all.stream()
                .filter(file -> languages.idOfFileName(file).isPresent())
                .toList();
        List<String> sources = ours.isEmpty() ? all : ours;
        Set<String> found = new TreeSet<>();
        sources.forEach(source -> found.add(languageOf(source, Objects.requireNonNull(files.get(source)), languages)));
        String language = tag.orElse(found.isEmpty() ? "no language" : String.join(" and ", found));
        Optional<String> main = sources.stream()
                .filter(source -> source.equals(entry.orElse("")))
                .findFirst()
                .or(() -> Stream.of("__main__.py", "main.py", "main.js", "main.rs")
                        .filter(sources::contains)
                        .findFirst());
        boolean entryAlone = main.isPresent()
                && languages
                        .find(language)
                        .filter(Language::compilesEverySource)
                        .isEmpty();
        return new ProgramSource(name, files, entryAlone ? List.of(main.get()) : sources, language, languages);
    }

    private static String languageOf(String source, Data content, Languages languages) {
        if (source.endsWith(".py") && content.size() < MAX_BYTES && PythonVersion.isTwo(content.text())) {
            return "Python 2";
        }
        return source.endsWith(".C")
                ? "cpp"
                : languages.idOfFileName(source).orElse(source.substring(Math.max(0, source.lastIndexOf('.'))));
    }

    boolean hasScripts() {
        return languageName.equals(SCRIPTS);
    }

    /** Scripts may count on a C++ compiler. */
    public Optional<Language> language() {
        return languages.find(hasScripts() ? "cpp" : languageName);
    }

    /** Says why this cannot be built here, if that is so. */
    public Optional<String> obstacle(Toolchains toolchains) {
        Language language = language().orElse(null);
        if (language == null) {
            return Optional.of("its language (" + languageName + ") is not supported");
        }
        if (files.values().stream().mapToLong(Data::size).sum() > MAX_BYTES) {
            return Optional.of("it is larger than 32 MiB");
        }
        if (toolchains.find(language).isEmpty()) {
            return Optional.of(language.describeMissing());
        }
        return sources.size() > 1 && !language.compilesEverySource()
                ? Optional.of("it has several " + language.title() + " files, and none is named as its entry")
                : Optional.empty();
    }

    /** Returns the first source. */
    String text() {
        return decode(
                PlainText.of(Objects.requireNonNull(files.get(sources.get(0))).bytes()));
    }

    /** Returns the files to build. Sources are decoded as a submitted file is, so that both print the same bytes. */
    Map<String, byte[]> contents() {
        Map<String, byte[]> contents = new TreeMap<>();
        files.forEach((path, file) -> contents.put(path, PlainText.of(file.bytes())));
        sources.forEach(source -> contents.computeIfPresent(source, (path, saved) -> inUtf8(saved)));
        return contents;
    }

    /** A source that cannot be decoded stays as it was saved, since a C compiler takes any bytes. */
    private static byte[] inUtf8(byte[] saved) {
        String text = decode(saved);
        return text.indexOf('\uFFFD') < 0 ? text.getBytes(UTF_8) : saved;
    }

    private static String decode(byte[] saved) {
        return TextDecoder.DEFAULT.decode(saved).text();
    }

    public ProgramSource in(Language language) {
        return new ProgramSource(name, files, sources, language.id(), languages);
    }

    /** Tells whether this is C++ in one source, which can be built behind a prelude. */
    public boolean takesAPrelude() {
        return sources.size() == 1
                && language().filter(language -> language.id().equals("cpp")).isPresent();
    }

    public boolean usesTestlib() {
        return !hasScripts()
                && !sources.isEmpty()
                && USES_TESTLIB.matcher(text()).find();
    }

    /** Returns another program from the same source. The header takes the place of any file with its name. */
    public ProgramSource behind(SharedHeader header, String role) {
        Map<String, Data> changed = new HashMap<>(files);
        changed.remove(header.name());
        changed.put(sources.get(0), new Data.Text("#include \"" + header.name() + "\"\n#line 1\n" + text()));
        return new ProgramSource(name + " " + role, changed, sources, languageName, languages, header);
    }
}
