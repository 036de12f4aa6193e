package dev.streamjudge.course;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who handed a file in, in a course site's own terms. It is kept in a submission's {@code metadata}, under {@code course}.
 *
 * @param student the site's number for the student, or for GitHub the repository's name
 * @param name as the download spells it
 * @param upload Canvas's number for the file, which grows with time; 0 elsewhere
 */
public record SiteMark(Site site, String student, String name, long upload, boolean late) {
    private static final String KEY = "course";
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The sites whose downloads are recognised. */
    public enum Site {
        CANVAS,
        MOODLE,
        GITHUB
    }

    public String toMetadata() {
        ObjectNode all = JSON.createObjectNode();
        ObjectNode mark = all.putObject(KEY)
                .put("site", site.name().toLowerCase(Locale.ROOT))
                .put("student", student)
                .put("name", name);
        if (upload > 0) {
            mark.put("upload", upload);
        }
        if (late) {
            mark.put("late", true);
        }
        return all.toString();
    }

    public static Optional<SiteMark> in(@Nullable String metadata) {
        if (metadata == null || !metadata.startsWith("{\"" + KEY + "\":{")) {
            return Optional.empty();
        }
        try {
            JsonNode mark = JSON.readTree(metadata).path(KEY);
            return Stream.of(Site.values())
                    .filter(site ->
                            site.name().equalsIgnoreCase(mark.path("site").asText()))
                    .findFirst()
                    .map(site -> new SiteMark(
                            site,
                            mark.path("student").asText(),
                            mark.path("name").asText(),
                            mark.path("upload").asLong(),
                            mark.path("late").asBoolean()));
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }
}
