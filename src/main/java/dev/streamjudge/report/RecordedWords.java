package dev.streamjudge.report;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.io.Excerpts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What an earlier judge's words mean: those that the user has explained, and then the usual ones. */
public final class RecordedWords {
    private static final int NAMED_AT_MOST = 8;

    private final Map<String, String> explained = new HashMap<>();
    private final Tally unknown = new Tally();

    /** Reads explanations such as {@code green=AC}, and throws {@link IllegalArgumentException} for a bad one. */
    public RecordedWords(List<String> explanations) {
        for (String explanation : explanations) {
            int sign = explanation.lastIndexOf('=');
            String code = Statuses.codeOrWord(explanation.substring(sign + 1).strip());
            if (sign <= 0 || !Statuses.isUnderstood(code)) {
                throw new IllegalArgumentException("recorded-as is " + Excerpts.quote(explanation)
                        + "; write it as WORD=CODE, with FAILED or one of " + List.of(VerdictCode.values()));
            }
            explained.put(keyOf(explanation.substring(0, sign)), code);
        }
    }

    /** A word of signs alone, such as a tick, has nothing left once its decoration is dropped. */
    private static String keyOf(String word) {
        String plain = Statuses.plain(word);
        return plain.isEmpty() || word.strip().matches("-\\d+") ? word.strip() : plain;
    }

    /** Returns the code for a word that the user has explained, and any other as it is. */
    public String respelt(String word) {
        return explained.getOrDefault(keyOf(word), word);
    }

    /** Like {@link #respelt}, and counts the word if it is not understood. */
    public synchronized String read(String word) {
        String read = respelt(word);
        if (!Statuses.isUnderstood(Statuses.codeOrWord(read))) {
            unknown.add(word);
        }
        return read;
    }

    /** Names the words that were read and not understood. */
    public synchronized Optional<String> warning() {
        return unknown.total() == 0
                ? Optional.empty()
                : Optional.of("recorded verdicts that are not understood, and so are never a change: "
                        + unknown.commonestFirst().stream()
                                .limit(NAMED_AT_MOST)
                                .map(word -> Excerpts.quote(word) + " (" + unknown.count(word) + ")")
                                .collect(Collectors.joining(", "))
                        + "; --recorded-as WORD=CODE explains one");
    }
}
