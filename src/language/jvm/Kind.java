import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedList;
import java.util.Stack;

/** One of the problem's types, such as `long[]`. It knows which declared types can stand for it. */
final class Kind {
    /** It is null for a scalar. */
    final Kind element;
    /** The site's template declares this type. */
    final Class<?> template;

    Kind(String name) {
        element = name.endsWith("[]") ? new Kind(name.substring(0, name.length() - 2)) : null;
        template = element == null ? scalar(name) : Array.newInstance(element.template, 0).getClass();
    }

    private static Class<?> scalar(String name) {
        switch (name) {
            case "int": return int.class;
            case "long": return long.class;
            case "double": return double.class;
            case "bool": return boolean.class;
            default: return String.class;
        }
    }

    boolean isBool() {
        return template == boolean.class;
    }

    boolean canBePassedAs(Type declared) {
        Class<?> raw = raw(declared);
        if (element != null) {
            return (raw.isArray() || newCollection(raw) != null) && element.canBePassedAs(elementOf(declared));
        }
        return holdsScalar(raw);
    }

    boolean canBeReturnedAs(Type declared) {
        Class<?> raw = raw(declared);
        if (element == null) {
            return holdsScalar(raw) || isBool() && isNumber(boxed(raw))
                    || template == String.class && CharSequence.class.isAssignableFrom(raw);
        }
        if (raw.isArray() || Iterable.class.isAssignableFrom(raw)) {
            return element.canBeReturnedAs(elementOf(declared));
        }
        return raw.isAssignableFrom(ArrayList.class);
    }

    private boolean holdsScalar(Class<?> raw) {
        Class<?> box = boxed(raw);
        if (box.isAssignableFrom(boxed(template))) {
            return true;
        }
        if (template == String.class) {
            return box == Character.class;
        }
        return !isBool() && isNumber(box);
    }

    private static boolean isNumber(Class<?> box) {
        return box == Integer.class || box == Long.class || box == Double.class || box == Float.class
                || box == Short.class || box == Byte.class || box == BigInteger.class || box == BigDecimal.class;
    }

    static Class<?> boxed(Class<?> raw) {
        return raw.isPrimitive() && raw != void.class ? Array.get(Array.newInstance(raw, 1), 0).getClass() : raw;
    }

    /** Gives an empty collection of this class, or null if none that keeps order and repeats is one. */
    static Collection<Object> newCollection(Class<?> raw) {
        if (raw.isAssignableFrom(ArrayList.class)) {
            return new ArrayList<>();
        } else if (raw.isAssignableFrom(ArrayDeque.class)) {
            return new ArrayDeque<>();
        } else if (raw.isAssignableFrom(LinkedList.class)) {
            return new LinkedList<>();
        }
        return raw.isAssignableFrom(Stack.class) ? new Stack<>() : null;
    }

    static Class<?> raw(Type declared) {
        if (declared instanceof Class) {
            return (Class<?>) declared;
        } else if (declared instanceof ParameterizedType) {
            return raw(((ParameterizedType) declared).getRawType());
        } else if (declared instanceof WildcardType) {
            return raw(((WildcardType) declared).getUpperBounds()[0]);
        } else if (declared instanceof TypeVariable) {
            return raw(((TypeVariable<?>) declared).getBounds()[0]);
        }
        return Array.newInstance(raw(elementOf(declared)), 0).getClass();
    }

    /** Gives `Object` where the declaration does not say. */
    static Type elementOf(Type declared) {
        if (declared instanceof Class) {
            Class<?> component = ((Class<?>) declared).getComponentType();
            return component == null ? Object.class : component;
        } else if (declared instanceof GenericArrayType) {
            return ((GenericArrayType) declared).getGenericComponentType();
        } else if (declared instanceof WildcardType) {
            return elementOf(((WildcardType) declared).getUpperBounds()[0]);
        } else if (declared instanceof ParameterizedType && ((ParameterizedType) declared).getActualTypeArguments().length == 1) {
            return ((ParameterizedType) declared).getActualTypeArguments()[0];
        }
        return Object.class;
    }
}
