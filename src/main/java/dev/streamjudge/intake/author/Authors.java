package dev.streamjudge.intake.author;

import dev.streamjudge.intake.clues.NumberInName;
import dev.streamjudge.intake.files.PathNames;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the authors from the paths of one archive. */
public interface Authors {
    Authors NOBODY = path -> null;

    Pattern NAME_BREAK = Pattern.compile("[-_\\s.]+");

    @Nullable
    String of(String path);

    /** Returns the place of the author's folder in a path, or -1. */
    default int depthIn(String path) {
        return -1;
    }

    /** The layout {@code AUTO} needs a look at the whole archive, which {@link ClassroomDetector} takes. */
    static Authors by(AuthorLayout layout) {
        return switch (layout) {
            case AUTO, NONE -> NOBODY;
            case TOP_FOLDER -> new AtDepth(0);
            case SECOND_FOLDER -> new AtDepth(1);
            case PARENT_FOLDER -> new AtDepth(-1);
            case FILE_NAME -> PathNames::stem;
            case FILE_PREFIX -> path -> wordOfName(path, true);
            case FILE_SUFFIX -> path -> wordOfName(path, false);
        };
    }

    /** The folder at a depth, which is counted from the top, or from the file if it is negative. */
    record AtDepth(int depth) implements Authors {
        @Override
        public @Nullable String of(String path) {
            int place = depthIn(path);
            return place < 0 ? null : PathNames.folders(path).get(place);
        }

        @Override
        public int depthIn(String path) {
            int count = PathNames.folders(path).size();
            return depth >= count ? -1 : depth < 0 ? count + depth : depth;
        }
    }

    /** Numbers and remarks are passed over, so that {@code B1260_kim_2} and {@code B1260_kim_실패} are kim's. */
    private static @Nullable String wordOfName(String path, boolean first) {
        List<String> words = Arrays.stream(NAME_BREAK.split(PathNames.plain(PathNames.stem(path))))
                .filter(word ->
                        !word.matches("(?i)|[a-z]?\\d{0,6}|" + NumberInName.BOJ_WORDS + "|시간초과|미구현|실패|fail|tle|wa"))
                .filter(word -> NumberInName.inFileStem(word).stream().noneMatch(NumberInName::isMarked))
                .toList();
        return words.isEmpty() ? null : words.get(first ? 0 : words.size() - 1);
    }
}
