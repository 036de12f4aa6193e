package dev.streamjudge.web.history;

import dev.streamjudge.history.HistoryIndex;
import java.util.List;

/** The index of outcomes, as the routes see it. */
public interface History {
    /** On a reply that might be different once the index has every outcome. */
    String STATE_HEADER = "Streamjudge-Index";

    String CATCHING_UP = "catching-up";

    HistoryIndex index();

    /** Tells whether the index has every outcome that this process has seen, and waits a moment for the last few. */
    boolean isCurrent();

    /** Returns the ids under which a problem has verdicts. It need no longer be known. */
    List<String> idsOf(String spelling);
}
