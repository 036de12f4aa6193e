package dev.streamjudge.batch.replay;

import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.io.Numbers;
import dev.streamjudge.language.Language;
import dev.streamjudge.language.Languages;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Why a replay's verdict is not the live one.
 *
 * @param kinds of what differs: {@code tests}, {@code toolchain} or {@code setting}
 * @param why a sentence for the author
 * @param borderline whether nothing differs, and the program is near a limit
 */
record Cause(Set<String> kinds, String why, boolean borderline) {
    static final Cause WAS_REJECTED = new Cause(Set.of(), "it was rejected before, and can be graded now", false);

    static Cause of(LiveOutcome.Judged live, Usage usage, Verdict verdict, Today today, Languages languages) {
        if (live.code() == VerdictCode.JE) {
            return new Cause(Set.of(), "it could not be judged before", false);
        }
        Conditions old = live.conditions();
        Conditions now = Conditions.of(verdict);
        Set<String> kinds = new LinkedHashSet<>();
        List<String> clauses = new ArrayList<>();
        if (!old.problem().equals(now.problem())) {
            clauses.add("the problem was renamed from " + old.problem());
        }
        if (!old.testsVersion().equals(now.testsVersion()) && !(today.hasSameTests(old) && today.hasSameTests(now))) {
            Optional<String> option = today.optionBehind(old);
            kinds.add(option.isPresent() ? "setting" : "tests");
            clauses.add(option.map(name -> "the tests differ through the setting " + name)
                            .orElse("the tests changed") + ", from testsVersion " + old.testsVersion() + " to "
                    + now.testsVersion());
        }
        if (hasOtherToolchain(old, now, languages)) {
            kinds.add("toolchain");
            clauses.add("the toolchain changed from " + old.toolchain() + " to " + now.toolchain());
        }
        if (old.hasOtherTimeFactor(now.settings())) {
            kinds.add("setting");
            clauses.add("the setting --time-factor changed from "
                    + Numbers.plain(old.settings().timeFactor()) + " to "
                    + Numbers.plain(now.settings().timeFactor()));
        }
        boolean changed = live.previous()
                .differsFrom(verdict.code().name(), verdict.judgement().score());
        Optional<String> limit =
                changed && kinds.isEmpty() ? usage.limitNearTo(Usage.of(verdict.judgement())) : Optional.empty();
        if (changed && kinds.isEmpty()) {
            clauses.add("the tests, the toolchain and the settings are the same, "
                    + limit.map(name -> "and the program is near the " + name + " limit")
                            .orElse("so the program may not behave alike on every run"));
        } else if (clauses.isEmpty() && old.feedback() != now.feedback()) {
            kinds.add("setting");
            clauses.add("the setting --feedback changed from " + old.feedback() + " to " + now.feedback());
        } else if (clauses.isEmpty()) {
            clauses.add("it was graded again, with the same result");
        }
        return new Cause(kinds, String.join("; ", clauses), limit.isPresent());
    }

    /** Which of a language's two runtimes judges a program can be a matter of timing, and is then no cause. */
    private static boolean hasOtherToolchain(Conditions old, Conditions now, Languages languages) {
        if (old.toolchain() == null
                || now.toolchain() == null
                || now.language() == null
                || old.toolchain().equals(now.toolchain())) {
            return false;
        }
        boolean hasTwo =
                languages.find(now.language()).map(Language::secondChance).isPresent();
        return !hasTwo || nameOf(old.toolchain()).equals(nameOf(now.toolchain()));
    }

    private static String nameOf(String toolchain) {
        return toolchain.replaceFirst(" .*", "");
    }

    String label() {
        return kinds.isEmpty() ? "none" : String.join(", ", kinds);
    }
}
