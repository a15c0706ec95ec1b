import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** What `solution` returned, as JSON. It is kept in parts, since one growing text would need thrice the memory. */
final class Answer {
    private static final int PART_CHARS = 32 << 10;
    private static final int MOST_DEPTH = 8;

    private final List<byte[]> parts = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private boolean isValid = true;

    Answer(Object value, Kind returns) {
        if (returns.isBool()) {
            addBool(value);
        } else if (value == null) {
            addInvalid(null);
        } else {
            add(value, 0);
        }
        endPart();
    }

    boolean isValid() {
        return isValid;
    }

    String start() {
        return new String(parts.get(0), StandardCharsets.UTF_8);
    }

    void send(String prefix, OutputStream replies) throws IOException {
        if (parts.size() == 1) {
            replies.write((prefix + start() + "\n").getBytes(StandardCharsets.UTF_8));
            return;
        }
        replies.write(prefix.getBytes(StandardCharsets.UTF_8));
        for (byte[] part : parts) {
            replies.write(part);
        }
        replies.write('\n');
    }

    private void endPart() {
        parts.add(text.toString().getBytes(StandardCharsets.UTF_8));
        text.setLength(0);
    }

    private void addBool(Object value) {
        double number = value instanceof Number ? ((Number) value).doubleValue() : -1;
        if (value instanceof Boolean || number == 0 || number == 1) {
            text.append(Boolean.TRUE.equals(value) || number == 1);
        } else {
            addInvalid(value instanceof String ? "\"" + value + "\"" : value);
        }
    }

    private void addInvalid(Object value) {
        text.append(value);
        isValid = false;
    }

    private void add(Object value, int depth) {
        if (value instanceof Double || value instanceof Float) {
            addFloating((Number) value);
        } else if (value == null || value instanceof Boolean) {
            text.append(value);
        } else if (value instanceof Number) {
            // A student's own kind of number may print anything.
            text.append(value.toString().replace('\n', ' '));
        } else if (value instanceof CharSequence || value instanceof Character) {
            addString(value.toString());
        } else if (depth < MOST_DEPTH && (value.getClass().isArray() || value instanceof Iterable)) {
            text.append('[');
            addElements(value, depth + 1);
            text.append(']');
        } else {
            addInvalid(depth < MOST_DEPTH ? value : "...");
        }
    }

    private void addFloating(Number number) {
        double size = Math.abs(number.doubleValue());
        if (!Double.isFinite(size)) {
            addInvalid(number);
        } else if (size >= 0x1p24 && size < 0x1p64 && size == Math.rint(size)) {
            // The usual form drops the last digits of a large integer.
            text.append(new BigDecimal(number.doubleValue()).toPlainString());
        } else {
            text.append(number);
        }
    }

    private void addElements(Object values, int depth) {
        if (values instanceof Iterable) {
            int index = 0;
            for (Object value : (Iterable<?>) values) {
                separate(index++);
                add(value, depth);
            }
            return;
        }
        for (int index = 0, count = Array.getLength(values); index < count; index++) {
            separate(index);
            if (values instanceof int[]) {
                text.append(((int[]) values)[index]);
            } else if (values instanceof long[]) {
                text.append(((long[]) values)[index]);
            } else {
                add(Array.get(values, index), depth);
            }
        }
    }

    private void separate(int index) {
        if (index > 0) {
            text.append(',');
        }
        if (text.length() >= PART_CHARS) {
            endPart();
        }
    }

    private void addString(String value) {
        text.append('"');
        for (int index = 0; index < value.length(); ) {
            int letter = value.codePointAt(index);
            index += Character.charCount(letter);
            if (letter == '"' || letter == '\\') {
                text.append('\\').append((char) letter);
            } else if (letter < ' ' || letter >= Character.MIN_SURROGATE && letter <= Character.MAX_SURROGATE) {
                text.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
            } else {
                text.appendCodePoint(letter);
            }
            if (text.length() >= PART_CHARS) {
                endPart();
            }
        }
        text.append('"');
    }
}
