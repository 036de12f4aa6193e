package dev.streamjudge.web;

import dev.streamjudge.web.http.Refusal;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/**
 * Cuts a body into its JSON objects as it arrives, whether they stand alone, on lines or in an array.
 *
 * <p>It follows only strings and brackets. What is wrong inside an object is for the reader of submissions to say.
 */
final class Splitter {
    /** An object's bytes, its place among the objects and the line where it starts, both from 1. */
    record Item(int number, int line, byte[] json) {}

    /** What may come next between objects. */
    private enum Place {
        OUTSIDE,
        ARRAY_START,
        AFTER_ELEMENT,
        AFTER_COMMA
    }

    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final Consumer<Item> items;
    private ByteArrayOutputStream item = new ByteArrayOutputStream();
    private Place place = Place.OUTSIDE;
    private int count;
    private int line = 1;
    private int itemLine;
    private int depth;
    private int markBytes;
    private boolean inString;
    private boolean escaped;
    private byte previous;

    Splitter(Consumer<Item> items) {
        this.items = items;
    }

    void feed(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        int start = 0;
        for (int at = 0; at < bytes.length; at++) {
            byte next = bytes[at];
            if (depth == 0) {
                between(next);
                start = at;
            } else if (ends(next)) {
                item.write(bytes, start, at + 1 - start);
                emit();
            }
            if (next == '\r' || (next == '\n' && previous != '\r')) {
                line++;
            }
            previous = next;
        }
        if (depth > 0) {
            item.write(bytes, start, bytes.length - start);
        }
    }

    void finish() {
        if (depth > 0) {
            emit();
        }
        if (place != Place.OUTSIDE) {
            throw notJson("the array is not closed");
        }
    }

    private void between(byte next) {
        // Files that were joined with cat have a mark each.
        if (next == BYTE_ORDER_MARK[markBytes]) {
            markBytes = (markBytes + 1) % BYTE_ORDER_MARK.length;
        } else if (markBytes > 0) {
            throw unexpected(previous);
        } else if (next == '{' && place != Place.AFTER_ELEMENT) {
            depth = 1;
            itemLine = line;
            place = place == Place.OUTSIDE ? Place.OUTSIDE : Place.AFTER_ELEMENT;
        } else if (next == '[' && place == Place.OUTSIDE) {
            place = Place.ARRAY_START;
        } else if (next == ',' && place == Place.AFTER_ELEMENT) {
            place = Place.AFTER_COMMA;
        } else if (next == ']' && place != Place.OUTSIDE) {
            place = Place.OUTSIDE;
        } else if (next != ' ' && next != '\t' && next != '\r' && next != '\n') {
            throw unexpected(next);
        }
    }

    private boolean ends(byte next) {
        if (inString) {
            inString = escaped || next != '"';
            escaped = !escaped && next == '\\';
            // No string holds a line break, so this object is broken, and its quotes cannot be trusted.
            return next == '\n' || next == '\r';
        }
        inString = next == '"';
        if (next == '{' || next == '[') {
            depth++;
        } else if (next == '}' || next == ']') {
            depth--;
        }
        return depth == 0;
    }

    private void emit() {
        byte[] json = item.toByteArray();
        item = new ByteArrayOutputStream();
        depth = 0;
        inString = false;
        escaped = false;
        items.accept(new Item(++count, itemLine, json));
    }

    private Refusal unexpected(byte found) {
        if (count == 0 && (found == (byte) 0xFF || found == (byte) 0xFE || found == 0)) {
            return new Refusal(400, "not-utf8", "the body is not UTF-8; if it is UTF-16, save it as UTF-8");
        }
        String wanted = place == Place.AFTER_ELEMENT ? "',' or ']'" : "a JSON object";
        String shown = found > ' ' ? "'" + (char) found + "'" : "the byte 0x%02X".formatted(found);
        String hint = count > 0 ? "" : "; send one object, an array of them, or JSON Lines";
        return notJson("expected " + wanted + ", found " + shown + hint);
    }

    private Refusal notJson(String cause) {
        return new Refusal(400, "not-json", "item " + (count + 1) + " (line " + line + "): not JSON: " + cause)
                .field("item", count + 1)
                .field("line", line);
    }
}
