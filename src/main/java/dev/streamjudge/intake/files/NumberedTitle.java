package dev.streamjudge.intake.files;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads names that hold a problem's number and then its title, such as {@code 9081. 단어 맞추기}. */
public final class NumberedTitle {
    public static final Pattern NUMBER = Pattern.compile("(?<!\\d)0{0,2}([1-9]\\d{3,4})(?!\\d)");

    private NumberedTitle() {}

    /** Tells whether a file is named for the title in its folder's name, as in {@code 9047. 6174/6174.kt}. */
    public static boolean isTitleOf(String stem, String folder) {
        String title = titleIn(folder).orElse("");
        return title.equals(". " + PathNames.plain(stem))
                || (!PathNames.key(title).isEmpty() && PathNames.key(title).equals(PathNames.key(stem)));
    }

    /** Returns what follows the first number of a name. */
    public static Optional<String> titleIn(String name) {
        Matcher number = NUMBER.matcher(name);
        return number.find() ? Optional.of(PathNames.plain(name.substring(number.end()))) : Optional.empty();
    }
}
