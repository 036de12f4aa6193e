package dev.streamjudge.intake.files;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.io.TextDecoder;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decodes the texts and names of the inputs, and remembers for which of them the encoding had to be assumed. */
public final class InputDecoder {
    private static final int MAX_NAMES_SHOWN = 3;

    private final TextDecoder decoder;
    private final Set<String> readAsCp949 = new LinkedHashSet<>();
    private final Set<String> readAsDamagedUtf8 = new LinkedHashSet<>();

    public InputDecoder(TextDecoder decoder) {
        this.decoder = decoder;
    }

    /** Returns a decoder by the same rule whose assumptions are not reported, for files that may not be inputs. */
    public InputDecoder silent() {
        return new InputDecoder(decoder);
    }

    public String text(String file, byte[] bytes) {
        return noted(file, decoder.decode(bytes)).text();
    }

    public BufferedReader reader(String file, InputStream in, boolean isPipe) throws IOException {
        return decoder.reader(in, isPipe, start -> noted(file, start));
    }

    /** Returns a name on disk or in git, in NFC. */
    public String name(byte[] bytes) {
        TextDecoder.Decoded name = decoder.unmarked(bytes);
        return PathNames.composed(noted("the name " + name.text(), name).text());
    }

    Charset charsetOfNames(String zip, byte[] allNames) {
        return noted("the names in " + zip, decoder.unmarked(allNames)).charset();
    }

    private synchronized TextDecoder.Decoded noted(String what, TextDecoder.Decoded decoded) {
        if (decoded.assumed()) {
            (decoded.charset().equals(TextDecoder.CP949) ? readAsCp949 : readAsDamagedUtf8).add(what);
        }
        return decoded;
    }

    /** Returns one line about all that was assumed so far, if anything was. */
    public synchronized Optional<String> warning() {
        String warning = sentence("not UTF-8, so CP949 was assumed: ", readAsCp949)
                + sentence("neither UTF-8 nor CP949, so some characters were lost: ", readAsDamagedUtf8);
        return warning.isEmpty() ? Optional.empty() : Optional.of(warning + "--encoding NAME names another encoding");
    }

    private static String sentence(String start, Set<String> files) {
        return files.isEmpty() ? "" : start + Excerpts.list(List.copyOf(files), MAX_NAMES_SHOWN, file -> file) + "; ";
    }
}
