package dev.streamjudge.derive.model;

import dev.streamjudge.derive.plan.Extent;
import dev.streamjudge.derive.plan.Place;
import dev.streamjudge.derive.plan.Rule;
import dev.streamjudge.derive.reading.Read;
import dev.streamjudge.derive.reading.Reading;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the values that end a list which has no count: a last line of {@code 0 0}, a -1, or the end of the input. */
record Markers(Examples examples, Layouts layouts) {
    /** Until a size is asked for. */
    private static final int USUAL_COUNT = 3;

    private static final Pattern USUAL_MARKER = Pattern.compile("(?i)[-0 .#*]*1?|end.*");

    Map<Place, Rule.Marker> find() {
        Map<Place, Rule.Marker> markers = new LinkedHashMap<>();
        List<Read> lastLine = commonLastLine();
        if (!lastLine.isEmpty() && isUncounted(lastLine.get(0).place())) {
            lastLine.forEach(read -> markers.putIfAbsent(
                    read.place(),
                    new Rule.Marker(read.text(), markers.isEmpty() ? USUAL_COUNT : Rule.Marker.WITH_ITS_LINE)));
            markers.keySet().forEach(examples::leaveOutLastRead);
        }
        for (Place place : examples.places()) {
            if (!markers.containsKey(place) && examples.repeats(place)) {
                ownMarker(place).ifPresent(text -> markers.put(place, new Rule.Marker(text, USUAL_COUNT)));
            }
        }
        return markers;
    }

    /** One input alone shows no rule, so its last line must look like a marker. */
    private List<Read> commonLastLine() {
        List<List<Read>> lines =
                examples.readings().stream().map(Markers::lastLine).toList();
        boolean same = lines.stream()
                        .map(line -> line.stream()
                                .map(read -> List.of(read.place(), read.text()))
                                .toList())
                        .distinct()
                        .count()
                == 1;
        return same
                        && (lines.size() > 3
                                || lines.get(0).stream()
                                        .allMatch(read -> USUAL_MARKER
                                                .matcher(read.text())
                                                .matches()))
                ? lines.get(0)
                : List.of();
    }

    private static List<Read> lastLine(Reading reading) {
        List<Read> values =
                reading.reads().stream().filter(read -> !read.place().isEnd()).toList();
        return values.stream()
                .filter(read -> read.line() == values.get(values.size() - 1).line())
                .toList();
    }

    private boolean isUncounted(Place place) {
        return examples.repeats(place)
                && layouts.of(place)
                        .map(layout -> layout.restart() == null
                                && layout.columns().isConstant()
                                && (examples.readings().size() <= 3
                                        || layout.rows().plus() == 2))
                        .orElse(true);
    }

    /** Returns the value that a place reads last on each line, or in each input, and never before. */
    private Optional<String> ownMarker(Place place) {
        boolean manyOnALine = !layouts.columns(place).equals(Extent.of(1));
        List<Examples.ReadRun> runs = manyOnALine ? examples.lines(place) : examples.runs(place, null);
        List<String> last = runs.stream()
                .map(run -> run.reads().get(run.reads().size() - 1).text())
                .distinct()
                .toList();
        boolean lengthsVary =
                runs.stream().map(run -> run.reads().size()).distinct().count() > 1;
        return last.size() == 1
                        && (place.isEnd()
                                || (lengthsVary && layouts.columns(place).isConstant() && manyOnALine))
                        && examples.reads(place).stream()
                                        .filter(read -> read.text().equals(last.get(0)))
                                        .count()
                                == runs.size()
                ? Optional.of(last.get(0))
                : Optional.empty();
    }
}
