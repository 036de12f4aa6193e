package dev.streamjudge.report.html;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.SafeText;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringReader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;

/** Writes a page through the templates beside this class. Only our own style and script go in unescaped. */
final class PageTemplate {
    private PageTemplate() {}

    static void write(String template, Object page, OutputStream out) throws IOException {
        String script = resource("report.js");
        String scriptHash = Base64.getEncoder().encodeToString(DigestUtils.sha256(script));
        Map<String, String> assets =
                Map.of("style", resource("report.css"), "script", script, "scriptHash", scriptHash);
        Writer writer = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        try {
            Mustache.compiler()
                    .strictSections(true)
                    .emptyStringIsFalse(true)
                    .zeroIsFalse(true)
                    .withFormatter(value ->
                            value instanceof Number count ? Labels.number(count.longValue()) : value.toString())
                    .withEscaper(text -> Escapers.HTML.escape(SafeText.lines(text)))
                    .withLoader(name -> new StringReader(template(name)))
                    .compile(template(template))
                    .execute(page, assets, writer);
        } catch (MustacheException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw e;
        }
        writer.flush();
    }

    /** Drops the indentation, which would be repeated for each of thousands of rows. */
    private static String template(String name) throws IOException {
        return resource(name + ".mustache").replaceAll("(?m)^ +", "");
    }

    private static String resource(String name) throws IOException {
        String text = IOUtils.resourceToString("/dev/streamjudge/report/html/" + name, StandardCharsets.UTF_8);
        // A browser hashes the script with LF, whatever a checkout did to it.
        return text.replace("\r\n", "\n");
    }
}
