import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Runs a Java or Kotlin submission's classes in a new class loader and thread for each request.
 * docs/architecture.md has the protocol. There are no lambdas here, since the first one slows the start.
 */
public final class Harness implements Runnable {
    private static final int MOST_PRINTED = 16384;
    private static final Map<String, byte[]> CLASSES = new TreeMap<>();
    private static final OutputStream PRINTING = new FileOutputStream(FileDescriptor.out);
    private static OutputStream replies;
    private static ClassLoader library = ClassLoader.getPlatformClassLoader();

    private final ClassLoader loader = new Loader();
    private final BlockingQueue<String> mailbox = new ArrayBlockingQueue<>(1);
    private final Thread thread;
    private boolean isTied;

    private Harness(long stackBytes) {
        thread = new Thread(null, this, "main", stackBytes);
        thread.setContextClassLoader(loader);
    }

    /** Takes the submission's jar, the size of its stack, and any library's jar. */
    public static void main(String[] arguments) throws Exception {
        // Files stand in for the descriptors on systems other than Linux.
        boolean hasFiles = System.getenv("LOCKJUDGE_REQUESTS") != null;
        BufferedReader requests = new BufferedReader(new InputStreamReader(
                hasFiles ? new FileInputStream(System.getenv("LOCKJUDGE_REQUESTS")) : new FileInputStream(descriptor(3))));
        replies = hasFiles ? new FileOutputStream(System.getenv("LOCKJUDGE_REPLIES"), true) : new FileOutputStream(descriptor(4));
        if (arguments.length > 2) {
            library = new URLClassLoader(new URL[] {new File(arguments[2]).toURI().toURL()}, library);
        }
        try (ZipFile jar = new ZipFile(arguments[0])) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().endsWith(".class")) {
                    String name = entry.getName().replaceAll("\\.class$", "").replace('/', '.');
                    CLASSES.put(name, jar.getInputStream(entry).readAllBytes());
                }
            }
        }
        Properties properties = System.getProperties();
        Locale locale = Locale.getDefault();
        long stackBytes = Long.parseLong(arguments[1]);
        // The first thread starts early, so that a failure to get one is the judge's.
        Harness call = new Harness(stackBytes);
        call.thread.start();
        reply("started");
        for (String line; (line = requests.readLine()) != null; ) {
            // What one case could otherwise leave in the JVM for the next.
            System.setProperties((Properties) properties.clone());
            Locale.setDefault(locale);
            TimeZone.setDefault(null);
            Thread.setDefaultUncaughtExceptionHandler(null);
            System.setIn(new ByteArrayInputStream(new byte[0]));
            PrintStream printing = new PrintStream(new Printing(), false, StandardCharsets.UTF_8);
            System.setOut(printing);
            System.setErr(printing);

            if (!call.thread.isAlive()) {
                call = new Harness(stackBytes);
                try {
                    call.thread.start();
                } catch (OutOfMemoryError noThread) {
                    reply("cold");
                    break;
                }
            }
            call.mailbox.add(line);
            call.thread.join();
            reply(Thread.activeCount() > 1 ? "done spent" : "done");
        }
        Runtime.getRuntime().halt(0);
    }

    private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
        Constructor<FileDescriptor> constructor = FileDescriptor.class.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        return constructor.newInstance(number);
    }

    private static void reply(String line) {
        try {
            String kept = line.substring(0, Math.min(line.length(), 4000));
            replies.write((kept.replace('\n', '\0') + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            Runtime.getRuntime().halt(1);
        }
    }

    @Override
    public void run() {
        try {
            String[] request = mailbox.take().split(" ");
            Method solution = findSolution();
            if (solution == null) {
                reply("error signature");
                return;
            }
            Class<?> owner = Class.forName(solution.getDeclaringClass().getName(), true, loader);
            Object instance = Modifier.isStatic(solution.getModifiers()) ? null : instantiate(owner);
            solution.setAccessible(true);
            Object[] grids = {grid(request[1], request[2]), grid(request[3], request[4])};
            reply(isTied ? "loaded " + owner.getName() : "loaded");
            long start = System.nanoTime();
            Object answer = solution.invoke(instance, grids);
            long elapsed = System.nanoTime() - start;
            double number = answer instanceof Number ? ((Number) answer).doubleValue() : -1;
            if (answer instanceof Boolean || number == 0 || number == 1) {
                reply("answer " + elapsed + " " + (Boolean.TRUE.equals(answer) || number == 1));
            } else {
                reply("other " + elapsed + " " + (answer instanceof String ? "\"" + answer + "\"" : answer));
            }
        } catch (Throwable error) {
            report(error);
        }
    }

    /** Prefers a class called Solution, then a public one, then one that is not nested. */
    private Method findSolution() throws ClassNotFoundException {
        Method best = null;
        int bestRank = -1;
        for (String name : CLASSES.keySet()) {
            Class<?> owner = Class.forName(name, false, loader);
            int rank = (owner.getSimpleName().equals("Solution") ? 4 : 0) + (Modifier.isPublic(owner.getModifiers()) ? 2 : 0)
                    + (name.contains("$") ? 0 : 1);
            for (Method method : owner.getDeclaredMethods()) {
                boolean isCallable = Modifier.isStatic(method.getModifiers()) || !Modifier.isAbstract(owner.getModifiers());
                // Kotlin adds the module's name to an internal function's.
                boolean isNamed = method.getName().equals("solution") || method.getName().equals("solution$lockjudge");
                if (isNamed && isCallable && rank >= bestRank
                        && Arrays.equals(method.getParameterTypes(), new Class<?>[] {int[][].class, int[][].class})) {
                    isTied = rank == bestRank;
                    best = isTied ? best : method;
                    bestRank = rank;
                }
            }
        }
        return best;
    }

    private static Object instantiate(Class<?> owner) throws ReflectiveOperationException {
        if (owner.isEnum()) {
            return owner.getEnumConstants()[0];
        }
        for (Field field : owner.getDeclaredFields()) {
            // A Kotlin object.
            if (field.getName().equals("INSTANCE") && field.getType() == owner
                    && field.getModifiers() == (Modifier.PUBLIC | Modifier.STATIC | Modifier.FINAL)) {
                field.setAccessible(true);
                return field.get(null);
            }
        }
        boolean isInner = owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
        Class<?> outer = owner.getEnclosingClass();
        Constructor<?> constructor = isInner ? owner.getDeclaredConstructor(outer) : owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instantiate(outer)) : constructor.newInstance();
    }

    private static int[][] grid(String sideText, String digits) {
        int side = Integer.parseInt(sideText);
        int[][] rows = new int[side][side];
        for (int cell = 0; cell < side * side; cell++) {
            rows[cell / side][cell % side] = digits.charAt(cell) - '0';
        }
        return rows;
    }

    /** Replies with the submission's own frames, the innermost last. */
    private static void report(Throwable thrown) {
        Throwable error = thrown;
        while ((error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)
                && error.getCause() != null) {
            error = error.getCause();
        }
        if (error instanceof OutOfMemoryError && !String.valueOf(error.getMessage()).contains("native thread")) {
            reply("error heap");
            return;
        }
        String text = error.toString();
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            if (CLASSES.containsKey(frame.getClassName()) && shown++ < 6) {
                text = "  at " + frame.toString().replace("LockjudgeSubmissionKt.", "") + "\n" + text;
            }
        }
        reply("error crash " + text);
    }

    private static final class Loader extends ClassLoader {
        Loader() {
            super(library);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = CLASSES.get(name);
            if (bytes == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    /** Passes on the start of what is printed. Closing it closes nothing. */
    private static final class Printing extends OutputStream {
        private int room = MOST_PRINTED;

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            int kept = Math.min(length, room);
            room -= kept;
            if (kept > 0) {
                PRINTING.write(bytes, offset, kept);
            }
        }
    }
}
