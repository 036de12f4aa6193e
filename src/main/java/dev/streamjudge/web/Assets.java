package dev.streamjudge.web;

import dev.streamjudge.web.http.Reply;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The page's files. They are a fixed list, so that no request ever names a resource. */
final class Assets {
    private static final List<String> SCRIPTS =
            List.of("api", "dom", "files", "form", "page", "problems", "recent", "result", "verdict");

    private final Map<String, Reply> byPath = new HashMap<>();

    Assets() throws IOException {
        add("/", "text/html", "web/index.html");
        add("/assets/icon.svg", "image/svg+xml", "web/icon.svg");
        add("/assets/page.css", "text/css", "web/page.css");
        // Shared, so that the page and the report cannot drift apart.
        add("/assets/report.css", "text/css", "report/html/report.css");
        for (String script : SCRIPTS) {
            add("/assets/" + script + ".js", "text/javascript", "web/" + script + ".js");
        }
    }

    @Nullable
    Reply find(String path) {
        return byPath.get(path);
    }

    private void add(String path, String type, String resource) throws IOException {
        byte[] body = IOUtils.resourceToByteArray("/dev/streamjudge/" + resource);
        byPath.put(path, Reply.of(type + "; charset=utf-8", body));
    }
}
