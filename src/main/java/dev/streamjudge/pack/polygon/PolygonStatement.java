package dev.streamjudge.pack.polygon;

import dev.streamjudge.pack.statement.StatementFiles;
import dev.streamjudge.problem.Statement;
import java.util.List;
import java.util.Locale;

/** Reads the statement of a Polygon package, which comes in sections, as one file, or both. */
final class PolygonStatement {
    /** The tutorial is in the same folder, and gives the solution away. */
    private static final List<String> SECTIONS = List.of("Input", "Output", "Interaction", "Scoring", "Notes");

    private PolygonStatement() {}

    static Statement read(StatementFiles files) {
        return files.find("statement-sections/[^/]+/legend\\.tex")
                .map(legend -> joined(files, legend))
                .orElseGet(() -> files.first("statements/[^/]+/problem\\.tex"));
    }

    private static Statement joined(StatementFiles files, String legend) {
        String folder = legend.substring(0, legend.lastIndexOf('/') + 1);
        StringBuilder text = new StringBuilder(files.read(legend).text());
        for (String section : SECTIONS) {
            String body = files.read(folder + section.toLowerCase(Locale.ROOT) + ".tex")
                    .text();
            if (!body.isEmpty()) {
                text.append("\n\n\\section*{").append(section).append("}\n").append(body);
            }
        }
        return new Statement(text.toString(), Statement.Markup.LATEX, null);
    }
}
