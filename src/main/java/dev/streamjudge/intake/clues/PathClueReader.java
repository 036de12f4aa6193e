package dev.streamjudge.intake.clues;

import dev.streamjudge.intake.clues.NumberInName.Form;
import dev.streamjudge.intake.files.NumberedTitle;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.ProblemIds;
import dev.streamjudge.problem.Problems;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the clues in the paths of one archive. */
public final class PathClueReader {
    private static final int SURROUNDINGS_HEEDED = 4;
    private static final int PAST_LAST_CONTEST = 3000;
    private static final Pattern CONTEST_TASK =
            Pattern.compile("(?<!\\d)\\d{4}(?:[A-Ha-h]|[-_ ][A-H])\\d?(?![\\p{L}\\d])");
    private static final Pattern TASK_LETTER = Pattern.compile("[A-H]\\d?(?:$|[-_. ]\\D)");

    /** Groups that mix sites mark each file with one letter: C for CodeTree or CodeUp, J for JUNGOL, L for LeetCode. */
    private static final Pattern OTHER_INITIAL = Pattern.compile("(?i)[cjl]\\d{4}");

    private static final Pattern BOJ_INITIAL = Pattern.compile("(?i)b_?\\d{4}");
    private static final Pattern PERIOD = Pattern.compile("(?i)20[0-3]\\d(?:[-_. 년]*\\d{1,2}월?|년)?|\\d{1,2}월|"
            + "\\d\\d[-_.]\\d\\d|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?");
    private static final Pattern BOJ_ID = Pattern.compile("boj-(?:[1-9]|[1-3]\\d)\\d{3}");

    private final Problems problems;
    private final boolean trustTitles;
    private final List<String> surroundings;
    private final Map<String, Name> folderNames = new HashMap<>();

    /** The folders in which some folder is surely a problem's, which speaks for the doubtful ones beside it. */
    private final Set<List<String>> shelves = new HashSet<>();

    /** @param packageId the problem that is called exactly so, unless by a BOJ number */
    private record Name(
            String text,
            List<NumberInName> numbers,
            @Nullable OnlineJudge site,
            @Nullable String packageId) {}

    /**
     * Prepares to read the paths of one folder, zip or repository.
     *
     * @param surroundings the names on the way to the archive, its own last. They were not chosen with the archive in
     *     mind, so they count only where they are plain and the path inside says nothing.
     */
    public PathClueReader(
            Problems problems, List<String> surroundings, Collection<String> sourcePaths, boolean trustTitles) {
        this.trustTitles = trustTitles;
        this.problems = problems;
        this.surroundings =
                surroundings.subList(Math.max(0, surroundings.size() - SURROUNDINGS_HEEDED), surroundings.size());
        for (String path : sourcePaths) {
            List<String> folders = PathNames.folders(path);
            for (int depth = 0; depth < folders.size(); depth++) {
                if (folder(folders.get(depth)).numbers().stream().anyMatch(PathClueReader::isSureInFolder)) {
                    shelves.add(folders.subList(0, depth));
                }
            }
        }
    }

    public PathClues read(String path) {
        return read(path, -1);
    }

    /**
     * Reads a path in which one folder is a person's name, and so no clue.
     *
     * @param authorDepth the place of that folder, or -1
     */
    public PathClues read(String path, int authorDepth) {
        List<String> folders = new ArrayList<>(PathNames.folders(path));
        if (authorDepth >= 0 && authorDepth < folders.size()) {
            folders.set(authorDepth, "");
        }
        String stem = PathNames.stem(path);
        String parent = last(folders.isEmpty() ? surroundings : folders);
        boolean titled = NumberedTitle.isTitleOf(stem, parent)
                && !folder(parent).numbers().isEmpty();
        Name file = titled ? new Name(stem, List.of(), null, null) : name(stem, NumberInName.inFileStem(stem));
        OnlineJudge site = siteOf(file, folders);
        List<NumberInName> numbers = numbersOf(file, folders, titled || TopicWords.isGenericStem(stem), site);
        boolean trusted = trustTitles && numbers.stream().anyMatch(this::isKnown);
        if (site == null && !trusted && looksLikeContestTask(stem, numbers)) {
            site = OnlineJudge.CODEFORCES;
        } else if (site == null
                && !trusted
                && !numbers.isEmpty()
                && OTHER_INITIAL.matcher(stem).lookingAt()) {
            site = OnlineJudge.OTHER;
        }
        boolean marked = numbers.stream().anyMatch(NumberInName::isMarked);
        List<String> ids = new ArrayList<>();
        for (NumberInName mention : numbers) {
            // BOJ mirrors those sites' problems, so a path may name both.
            if (site == null || site.equals(OnlineJudge.BOJ) || (site.sharesPackages() && mention.isMarked())) {
                ids.add(ProblemIds.boj(mention.number()));
            }
        }
        if (site == null || site.sharesPackages()) {
            ids.addAll(packagesOf(file, folders, !ids.isEmpty()));
        }
        return new PathClues(site, ids.stream().distinct().toList(), marked, List.of(stem, parent));
    }

    private Name folder(String text) {
        return folderNames.computeIfAbsent(text, name -> name(name, NumberInName.inFolderName(name)));
    }

    private Name name(String text, List<NumberInName> numbers) {
        Optional<Problem> named = problems.find(text);
        if (named.isPresent() && !BOJ_ID.matcher(ProblemIds.normalize(text)).matches()) {
            return new Name(text, List.of(), null, named.get().id());
        } else if (numbers.stream().anyMatch(NumberInName::isMarked)) {
            return new Name(text, numbers, OnlineJudge.BOJ, null);
        }
        boolean restIsTitle = numbers.stream().anyMatch(mention -> mention.form() == Form.HEADING);
        OnlineJudge site = restIsTitle ? null : OnlineJudge.namedIn(text).orElse(null);
        if (numbers.size() > 1 || (site != null && !site.equals(OnlineJudge.BOJ))) {
            for (NumberInName mention : numbers) {
                Optional<String> rest = withoutTitleOf(mention, text);
                if (rest.isPresent()) {
                    return new Name(
                            text,
                            List.of(mention),
                            trustTitles ? null : OnlineJudge.namedIn(rest.get()).orElse(null),
                            null);
                }
            }
        }
        boolean trusted =
                trustTitles && !OnlineJudge.BOJ.equals(site) && numbers.stream().anyMatch(this::isKnown);
        return new Name(text, numbers, trusted ? null : site, null);
    }

    private boolean isKnown(NumberInName mention) {
        return problems.find(ProblemIds.boj(mention.number())).isPresent();
    }

    /** A problem's own title may hold a number or the name of a site. Returns the rest of a name that has that title. */
    private Optional<String> withoutTitleOf(NumberInName mention, String text) {
        String key = PathNames.key(text).replaceFirst(Integer.toString(mention.number()), " ");
        return problems.find(ProblemIds.boj(mention.number())).map(Problem::description).stream()
                .flatMap(about -> Stream.of(about.originalTitle(), about.title()))
                .map(PathNames::key)
                .filter(title -> !title.isEmpty() && key.contains(title))
                .findFirst()
                .map(title -> key.replace(title, " "));
    }

    private @Nullable OnlineJudge siteOf(Name file, List<String> folders) {
        OnlineJudge site = file.site();
        for (int depth = folders.size() - 1; site == null && depth >= 0; depth--) {
            site = folder(folders.get(depth)).site();
        }
        for (int depth = surroundings.size() - 1; site == null && depth >= 0; depth--) {
            site = OnlineJudge.calledExactly(surroundings.get(depth)).orElse(null);
        }
        return site;
    }

    /** Returns the numbers of the surest kind that the path has. */
    private List<NumberInName> numbersOf(
            Name file, List<String> folders, boolean fileDefers, @Nullable OnlineJudge site) {
        List<NumberInName> sure = new ArrayList<>();
        List<NumberInName> unsure = new ArrayList<>();
        for (NumberInName mention : file.numbers()) {
            if (!mention.couldBeYear() || OnlineJudge.BOJ.equals(site) || namesNoYear(file.text())) {
                (mention.form() == Form.GLUED ? unsure : sure).add(mention);
            }
        }
        for (int depth = 0; depth < folders.size(); depth++) {
            boolean deferredTo = fileDefers && depth == folders.size() - 1;
            List<String> above = folders.subList(0, depth);
            for (NumberInName mention : folder(folders.get(depth)).numbers()) {
                if (isSureInFolder(mention)) {
                    sure.add(mention);
                } else if (isLikelyInFolder(mention, above, deferredTo)) {
                    unsure.add(mention);
                }
            }
        }
        if (sure.isEmpty() && unsure.isEmpty()) {
            return folder(last(surroundings)).numbers().stream()
                    .filter(PathClueReader::isSureInFolder)
                    .toList();
        }
        return sure.isEmpty() ? unsure : sure;
    }

    private static boolean namesNoYear(String stem) {
        return PathNames.key(stem).matches("[a-z]?\\d+")
                || BOJ_INITIAL.matcher(stem).lookingAt();
    }

    private static boolean isSureInFolder(NumberInName mention) {
        return switch (mention.form()) {
            case MARKED -> !mention.couldBeYear() && mention.number() % 1000 != 0;
            case HEADING -> true;
            case LEADING -> !mention.isDoubtfulForFolder();
            case APART, GLUED -> false;
        };
    }

    private boolean isLikelyInFolder(NumberInName mention, List<String> above, boolean deferredTo) {
        if (mention.form() == Form.GLUED) {
            return false;
        } else if (mention.form() == Form.APART) {
            return deferredTo && !mention.isDoubtfulForFolder();
        }
        boolean isDate = mention.couldBeDay()
                && PERIOD.matcher(last(above.isEmpty() ? surroundings : above)).matches();
        return !isDate && (deferredTo || shelves.contains(above));
    }

    /** Codeforces names a task by its contest and a letter: {@code 1066B.cpp}, {@code 1066/B.cpp}. */
    private static boolean looksLikeContestTask(String stem, List<NumberInName> numbers) {
        return numbers.stream().anyMatch(mention -> mention.number() < PAST_LAST_CONTEST)
                && (CONTEST_TASK.matcher(stem).find()
                        || (TASK_LETTER.matcher(stem).lookingAt()
                                && NumberInName.inFileStem(stem).isEmpty()));
    }

    /** Among thousands of packages some are called {@code sort} or {@code tree}, so such a name counts last. */
    private List<String> packagesOf(Name file, List<String> folders, boolean hasNumber) {
        List<String> above = folders.stream().allMatch(String::isEmpty) ? List.of(last(surroundings)) : folders;
        List<Name> named = Stream.concat(above.stream().map(this::folder), Stream.of(file))
                .filter(name -> name.packageId() != null && !TopicWords.isGenericStem(name.text()))
                .toList();
        List<Name> telling =
                named.stream().filter(name -> !TopicWords.isTopic(name.text())).toList();
        if (telling.isEmpty() && !hasNumber) {
            telling = named.stream()
                    .filter(name -> name.equals(file) || name.text().equals(last(above)))
                    .toList();
        }
        return telling.stream().map(Name::packageId).toList();
    }

    private static String last(List<String> names) {
        return names.isEmpty() ? "" : names.get(names.size() - 1);
    }
}
