package dev.streamjudge.stream.copy;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** Tells the submissions of the people who are left out of a copy. */
final class Erasure {
    private final Set<String> authors;
    private final Set<String> lookalikes = new TreeSet<>();

    Erasure(List<String> authors) {
        this.authors = authors.stream().map(Erasure::plain).collect(Collectors.toSet());
    }

    private static String plain(String name) {
        return Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
    }

    /** A misspelt name would give a copy that seems clean and is not. */
    void requireEachIn(Cluster source) {
        Set<String> unseen = new TreeSet<>(authors);
        try (TopicScan scan = new TopicScan(source, source.topics().submissions())) {
            for (ScannedRecord record = scan.next(); record != null && !unseen.isEmpty(); record = scan.next()) {
                ownerOf(record).ifPresent(unseen::remove);
            }
        }
        if (!unseen.isEmpty()) {
            throw new ClusterException("nothing was copied, as no submission has the author "
                    + Excerpts.quote(unseen.iterator().next())
                    + warning().map(text -> "; " + text).orElse(""));
        }
    }

    boolean covers(ScannedRecord submission) {
        return !authors.isEmpty() && ownerOf(submission).isPresent();
    }

    private Optional<String> ownerOf(ScannedRecord record) {
        String author;
        try {
            author = SubmissionJson.read(record.value(), null, record.key())
                    .details()
                    .author();
        } catch (BadSubmissionException e) {
            author = e.details().author();
            if (author == null && record.value() != null) {
                // It could never be graded, and may be theirs.
                String text = new String(record.value(), UTF_8).toLowerCase(Locale.ROOT);
                return authors.stream()
                        .filter(name -> Stream.of(name, StringEscapeUtils.escapeJson(name))
                                .anyMatch(spelling -> text.contains('"' + spelling.toLowerCase(Locale.ROOT) + '"')))
                        .findAny();
            }
        }
        String name = author == null ? "" : plain(author);
        if (!authors.contains(name) && authors.stream().anyMatch(name::equalsIgnoreCase)) {
            lookalikes.add(name);
        }
        return Optional.of(name).filter(authors::contains);
    }

    /** Names the authors who were met, and differ from one who is left out only in letter case. */
    Optional<String> warning() {
        return lookalikes.isEmpty()
                ? Optional.empty()
                : Optional.of("these authors differ only in letter case, and are not left out: "
                        + String.join(", ", lookalikes));
    }
}
