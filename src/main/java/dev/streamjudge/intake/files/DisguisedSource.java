package dev.streamjudge.intake.files;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the language of a program that was saved as text or without an ending. */
public final class DisguisedSource {
    private static final int BYTES_READ = 64 << 10;

    /** Only signs that prose and data do not have. The first that fits counts. */
    private static final List<Map.Entry<String, Pattern>> SIGNS = List.of(
            Map.entry("java", Pattern.compile("\\bstatic\\s+void\\s+main\\s*\\(\\s*String")),
            Map.entry("cpp", Pattern.compile("(?ms)^#\\h*include\\h*<(\\w+|bits/\\S+)>.*\\bmain\\s*\\(")),
            Map.entry("c", Pattern.compile("(?ms)^#\\h*include\\h*<\\w+\\.h>.*\\bmain\\s*\\(")),
            Map.entry(
                    "py",
                    Pattern.compile(
                            "(?ms)\\A#![^\\n]*(python|pypy)|\\A(?=.*\\b(input\\(|sys\\.stdin))(?=.*^\\h*(print|sys\\.stdout\\.write)\\()")));

    private DisguisedSource() {}

    /** Returns the path that the file would have with its proper ending, if it is plainly a program. */
    public static Optional<String> properPath(String path, FileContent content, ReadContext context) {
        String bare = PathNames.ending(path).equals("txt") ? path.substring(0, path.length() - ".txt".length()) : path;
        if (!bare.equals(path) && context.kindOf(bare) == FileKind.SOURCE) {
            return Optional.of(bare);
        } else if (!PathNames.ending(bare).isEmpty()) {
            return Optional.empty();
        }
        try {
            String text = context.decoder().silent().text(path, content.readAtMost(BYTES_READ));
            return SIGNS.stream()
                    .filter(sign -> text.indexOf('\0') < 0
                            && sign.getValue().matcher(text).find())
                    .findFirst()
                    .map(sign -> bare + "." + sign.getKey());
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
