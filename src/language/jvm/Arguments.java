import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Collection;

/** Reads one request's arguments as the types that `solution` declares. src/results/wire.rs has the encoding. */
final class Arguments {
    private static final int BUFFER_BYTES = 64 << 10;

    private final InputStream requests;
    private final ByteBuffer buffer;
    private long unread;
    private int position;

    /** A value that the declared type cannot hold. */
    static final class Misfit extends Exception {
        private static final long serialVersionUID = 1;

        Misfit(String message) {
            super(message);
        }
    }

    Arguments(InputStream requests, long bytes) {
        this.requests = requests;
        unread = bytes;
        buffer = ByteBuffer.allocate((int) Math.min(bytes, BUFFER_BYTES)).order(ByteOrder.LITTLE_ENDIAN).limit(0);
    }

    Object[] read(Kind[] kinds, Method solution) throws IOException, Misfit {
        Type[] declared = solution.getGenericParameterTypes();
        Object[] values = new Object[kinds.length];
        for (position = 0; position < kinds.length; position++) {
            values[position] = value(kinds[position], declared[position]);
        }
        return values;
    }

    /** Returns the buffer, with at least this many bytes in it. */
    private ByteBuffer holding(int bytes) throws IOException {
        if (buffer.remaining() < bytes) {
            buffer.compact();
            int count = requests.readNBytes(buffer.array(), buffer.position(), (int) Math.min(unread, buffer.remaining()));
            unread -= count;
            if (buffer.position(buffer.position() + count).flip().remaining() < bytes) {
                throw new EOFException();
            }
        }
        return buffer;
    }

    private Object value(Kind kind, Type declared) throws IOException, Misfit {
        Class<?> raw = Kind.raw(declared);
        if (kind.element == null) {
            return raw == kind.template ? scalar(kind) : convert(scalar(kind), Kind.boxed(raw), raw);
        }
        int count = holding(4).getInt();
        if (raw == kind.template && kind.element.template.isPrimitive()) {
            return primitives(kind.element.template, count);
        }
        Type element = Kind.elementOf(declared);
        if (raw.isArray()) {
            Object array = Array.newInstance(raw.getComponentType(), count);
            for (int index = 0; index < count; index++) {
                Array.set(array, index, value(kind.element, element));
            }
            return array;
        }
        Collection<Object> collection = Kind.newCollection(raw);
        for (int index = 0; index < count; index++) {
            collection.add(value(kind.element, element));
        }
        return collection;
    }

    private Object primitives(Class<?> type, int count) throws IOException {
        Object array = Array.newInstance(type, count);
        int width = type == boolean.class ? 1 : type == int.class ? 4 : 8;
        for (int done = 0; done < count; ) {
            int part = Math.min(count - done, holding(width).remaining() / width);
            if (type == int.class) {
                buffer.asIntBuffer().get((int[]) array, done, part);
            } else if (type == long.class) {
                buffer.asLongBuffer().get((long[]) array, done, part);
            } else if (type == double.class) {
                buffer.asDoubleBuffer().get((double[]) array, done, part);
            } else {
                for (int index = 0; index < part; index++) {
                    ((boolean[]) array)[done + index] = buffer.get(buffer.position() + index) == 1;
                }
            }
            buffer.position(buffer.position() + part * width);
            done += part;
        }
        return array;
    }

    private Object scalar(Kind kind) throws IOException {
        if (kind.template == int.class) {
            return holding(4).getInt();
        } else if (kind.template == long.class) {
            return holding(8).getLong();
        } else if (kind.template == double.class) {
            return holding(8).getDouble();
        } else if (kind.template == boolean.class) {
            return holding(1).get() == 1;
        }
        byte[] text = new byte[holding(4).getInt()];
        for (int done = 0; done < text.length; ) {
            int part = Math.min(text.length - done, holding(1).remaining());
            buffer.get(text, done, part);
            done += part;
        }
        return new String(text, StandardCharsets.UTF_8);
    }

    private Object convert(Object value, Class<?> box, Class<?> declared) throws Misfit {
        if (box.isInstance(value)) {
            return value;
        }
        if (value instanceof Number) {
            Number converted = nearest((Number) value, box);
            if (areEqual((Number) value, converted)) {
                return converted;
            }
        } else if (value.toString().length() == 1) {
            return value.toString().charAt(0);
        }
        String shown = value instanceof String ? "a string of length " + value.toString().length() : value.toString();
        throw new Misfit("argument " + (position + 1) + " holds " + shown + ", which does not fit in " + declared.getSimpleName());
    }

    private static Number nearest(Number number, Class<?> box) {
        if (box == Integer.class) {
            return number.intValue();
        } else if (box == Long.class) {
            return number.longValue();
        } else if (box == Double.class) {
            return number.doubleValue();
        } else if (box == Float.class) {
            return number.floatValue();
        } else if (box == Short.class) {
            return number.shortValue();
        } else if (box == Byte.class) {
            return number.byteValue();
        }
        return box == BigInteger.class ? exactly(number).toBigInteger() : exactly(number);
    }

    /** Doubles settle it, except among the integers that they cannot tell apart. */
    private static boolean areEqual(Number one, Number other) {
        double value = one.doubleValue();
        return value == other.doubleValue() && (Math.abs(value) < 0x1p53 || exactly(one).compareTo(exactly(other)) == 0);
    }

    private static BigDecimal exactly(Number number) {
        boolean isFloating = number instanceof Double || number instanceof Float;
        return isFloating ? new BigDecimal(number.doubleValue()) : new BigDecimal(number.toString());
    }
}
