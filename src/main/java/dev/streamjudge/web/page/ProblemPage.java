package dev.streamjudge.web.page;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that somebody needs to solve a problem, as {@code GET /problems/{id}} returns it.
 *
 * @param timeMs 0 if the limit is derived from the problem's solutions
 * @param examplesPending whether the examples are still being read or made, so that it is worth asking again
 * @param customInput whether this judge runs programs on an input of their author's
 */
public record ProblemPage(
        String id,
        String title,
        int timeMs,
        int memoryMb,
        boolean interactive,
        boolean scored,
        StatementCard statement,
        List<ExampleCard> examples,
        boolean examplesPending,
        boolean customInput) {

    /** {@code format} is {@code text}, {@code markdown} or {@code latex}. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record StatementCard(
            String text, String format, @Nullable String link) {}

    /** A public test, whole. */
    public record ExampleCard(String input, String output) {}
}
