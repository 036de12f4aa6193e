package dev.streamjudge.web.page;

import dev.streamjudge.web.http.Reply;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The page's files. They are a fixed list, so that no request ever names a resource. */
public final class Assets {
    private static final String SCRIPT = "text/javascript; charset=utf-8";
    private static final String STYLE = "text/css; charset=utf-8";
    private static final Pattern FONT = Pattern.compile("fonts/[\\w-]+\\.woff2");

    private static final List<String> SCRIPTS = List.of(
            "address",
            "api",
            "difference",
            "dom",
            "draft",
            "editor",
            "files",
            "form",
            "health",
            "history",
            "latex",
            "latex-source",
            "markdown",
            "math",
            "opening",
            "page",
            "problems",
            "result",
            "search",
            "statement",
            "verdict");

    /** They are served as one script, in this order. */
    private static final List<String> EDITOR = List.of(
            "lib/codemirror.js",
            "addon/comment/comment.js",
            "addon/display/placeholder.js",
            "addon/edit/closebrackets.js",
            "addon/edit/matchbrackets.js",
            "addon/mode/simple.js",
            "mode/clike/clike.js",
            "mode/go/go.js",
            "mode/javascript/javascript.js",
            "mode/pascal/pascal.js",
            "mode/python/python.js",
            "mode/ruby/ruby.js",
            "mode/rust/rust.js");

    private final Map<String, Reply> byPath = new HashMap<>();

    public Assets() throws IOException {
        add("/", "text/html; charset=utf-8", "web/index.html");
        add("/assets/icon.svg", "image/svg+xml; charset=utf-8", "web/icon.svg");
        add("/assets/page.css", STYLE, "web/page.css");
        add("/assets/editor.css", STYLE, "web/editor.css");
        add("/assets/statement.css", STYLE, "web/statement.css");
        // Shared, so that the page and the report cannot drift apart.
        add("/assets/report.css", STYLE, "report/html/report.css");
        for (String script : SCRIPTS) {
            add("/assets/" + script + ".js", SCRIPT, "web/" + script + ".js");
        }
        addLibrary("codemirror.js", SCRIPT, joined(folderOf("codemirror"), EDITOR));
        addLibrary("codemirror.css", STYLE, IOUtils.resourceToByteArray(folderOf("codemirror") + "lib/codemirror.css"));
        addLibrary("marked.js", SCRIPT, IOUtils.resourceToByteArray(folderOf("marked") + "lib/marked.esm.js"));
        addKatex(folderOf("katex") + "dist/");
    }

    public @Nullable Reply find(String path) {
        return byPath.get(path);
    }

    private void add(String path, String type, String resource) throws IOException {
        byPath.put(path, Reply.of(type, IOUtils.resourceToByteArray("/dev/streamjudge/" + resource)));
    }

    /** Libraries are most of the page's bytes and seldom change, so a browser may keep them for a while. */
    private void addLibrary(String name, String type, byte[] body) {
        byPath.put("/assets/lib/" + name, Reply.of(type, body).with("Cache-Control", "max-age=3600"));
    }

    private void addKatex(String folder) throws IOException {
        addLibrary("katex.js", SCRIPT, IOUtils.resourceToByteArray(folder + "katex.mjs"));
        byte[] style = IOUtils.resourceToByteArray(folder + "katex.min.css");
        addLibrary("katex.css", STYLE, style);
        Matcher font = FONT.matcher(new String(style, StandardCharsets.UTF_8));
        while (font.find()) {
            addLibrary(font.group(), "font/woff2", IOUtils.resourceToByteArray(folder + font.group()));
        }
    }

    private static byte[] joined(String folder, List<String> files) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        for (String file : files) {
            body.writeBytes(IOUtils.resourceToByteArray(folder + file));
            body.write('\n');
        }
        return body.toByteArray();
    }

    /** A webjar keeps its files under its version, which only the POM should have to name. */
    private static String folderOf(String webjar) throws IOException {
        Properties pom = new Properties();
        pom.load(new ByteArrayInputStream(
                IOUtils.resourceToByteArray("/META-INF/maven/org.webjars.npm/" + webjar + "/pom.properties")));
        return "/META-INF/resources/webjars/" + webjar + "/" + pom.getProperty("version") + "/";
    }
}
