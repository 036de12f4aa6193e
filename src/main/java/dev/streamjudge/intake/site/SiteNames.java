package dev.streamjudge.intake.site;

import dev.streamjudge.course.SiteMark;
import dev.streamjudge.intake.clues.OnlineJudge;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the names that Canvas and Moodle give to files and folders. */
public final class SiteNames {
    /** The student's name in lower case, a late mark, the student's number, and then a file's number and name, or typed text. */
    private static final Pattern CANVAS = Pattern.compile(
            "([\\p{Ll}\\p{Lo}\\p{Lm}\\p{M}\\d_]*?)_?(?:(?<![^_])(LATE)_)?(?<![^_])([1-9]\\d{0,17}|anon_[A-Za-z\\d]{5})_(?:([1-9]\\d{0,17})_(.+)|((?:text|link)\\.html))");

    /** Releases before 4.1 end a folder's name with an underscore. A flat download has the file's name there. */
    private static final Pattern MOODLE = Pattern.compile("(.+?)_(\\d{1,18})_assignsubmission_[a-z]+(?:_(.*))?");

    private static final Pattern DATE = Pattern.compile("(20)?[0-3]\\d(0[1-9]|1[0-2])(0[1-9]|[12]\\d|3[01])");
    private static final int LEAST_FILE_NUMBER = 1000;

    private SiteNames() {}

    /** Tells whether a name is a site's beyond doubt, unlike {@code boj_1922_2_retry.py} or {@code kim_1922_20250301_a.py}. */
    public static boolean isCertain(String name) {
        Matcher canvas = CANVAS.matcher(name);
        return MOODLE.matcher(name).matches()
                || (canvas.matches()
                        && (canvas.group(1).length() > 1 || canvas.group(3).startsWith("anon"))
                        && OnlineJudge.namedIn(canvas.group(1)).isEmpty()
                        && !canvas.group(1).matches("main|sol(ution)?|prob(lem)?|test|[\\d_]+")
                        && (canvas.group(4) == null
                                || (Long.parseLong(canvas.group(4)) >= LEAST_FILE_NUMBER
                                        && !DATE.matcher(canvas.group(4)).matches())));
    }

    static boolean isPossible(String name) {
        return MOODLE.matcher(name).matches() || CANVAS.matcher(name).matches();
    }

    /** @param rest what follows the name in its path, from the slash on */
    static HandIn read(String around, String name, String rest) {
        Matcher moodle = MOODLE.matcher(name);
        if (moodle.matches()) {
            String own = (Objects.toString(moodle.group(3), "") + rest).replaceFirst("^/", "");
            return new HandIn(
                    new SiteMark(SiteMark.Site.MOODLE, moodle.group(2), moodle.group(1), 0, false), around, own);
        }
        Matcher canvas = CANVAS.matcher(name);
        if (!canvas.matches()) {
            throw new IllegalArgumentException("no site gives the name " + name);
        }
        long upload = canvas.group(4) == null ? 0 : Long.parseLong(canvas.group(4));
        String student = canvas.group(1).isEmpty() ? canvas.group(3) : canvas.group(1);
        return new HandIn(
                new SiteMark(SiteMark.Site.CANVAS, canvas.group(3), student, upload, canvas.group(2) != null),
                around,
                canvas.group(upload > 0 ? 5 : 6) + rest);
    }
}
