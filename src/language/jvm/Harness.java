import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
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
    private static InputStream requests;
    private static OutputStream replies;
    private static ClassLoader library = ClassLoader.getPlatformClassLoader();

    private final ClassLoader loader = new Loader();
    private final BlockingQueue<String> mailbox = new ArrayBlockingQueue<>(1);
    private final Thread thread;
    private boolean isTied;
    private boolean hasReadArguments;
    private Batch batch;

    private Harness(long stackBytes) {
        thread = new Thread(null, this, "main", stackBytes);
        thread.setContextClassLoader(loader);
    }

    /** Takes the submission's jar, the size of its stack, and any library's jar. */
    public static void main(String[] arguments) throws Exception {
        // Files stand in for the descriptors on systems other than Linux.
        boolean hasFiles = System.getenv("LOCKJUDGE_REQUESTS") != null;
        requests = new BufferedInputStream(
                hasFiles ? new FileInputStream(System.getenv("LOCKJUDGE_REQUESTS")) : new FileInputStream(descriptor(3)));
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
        for (String line; (line = readLine()) != null; ) {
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
            call.serve(line);
            reply(Thread.activeCount() > 1 || !call.hasReadArguments ? "done spent" : "done");
            if (!call.hasReadArguments) {
                break;
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private void serve(String line) throws IOException, InterruptedException {
        if (line.startsWith("shared ") || line.startsWith("reloaded ")) {
            batch = new Batch(requests, line.split(" "));
            hasReadArguments = true;
            mailbox.add(line);
            batch.sendWhenOver(thread, replies);
        } else {
            mailbox.add(line);
            thread.join();
        }
    }

    private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
        Constructor<FileDescriptor> constructor = FileDescriptor.class.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        return constructor.newInstance(number);
    }

    private static String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next; (next = requests.read()) != '\n'; line.append((char) next)) {
            if (next < 0) {
                return null;
            }
        }
        return line.toString();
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
            Kind[] kinds = new Kind[request.length - 3];
            for (int index = 0; index < kinds.length; index++) {
                kinds[index] = new Kind(request[index + 2]);
            }
            Kind returns = new Kind(request[request.length - 1]);
            Method solution = findSolution(kinds, returns);
            if (solution == null) {
                reply("error signature");
                return;
            }
            Class<?> owner = Class.forName(solution.getDeclaringClass().getName(), true, loader);
            solution.setAccessible(true);
            if (batch != null) {
                batch.answer(solution, kinds, returns);
                return;
            }
            Object instance = receiverOf(solution);
            reply(isTied ? "loaded " + owner.getName() : "loaded");
            // This comes after `loaded`, so that an argument that does not fit costs only its own case.
            Object[] arguments = new Arguments(requests, Long.parseLong(request[1])).read(kinds, solution);
            hasReadArguments = true;
            Object answer;
            String elapsed;
            try (Stopwatch stopwatch = new Stopwatch()) {
                answer = solution.invoke(instance, arguments);
                elapsed = stopwatch.stop();
            }
            Answer json = new Answer(answer, returns);
            if (json.isValid()) {
                json.send("answer " + elapsed + " ", replies);
            } else {
                reply("other " + elapsed + " " + json.start());
            }
        } catch (Arguments.Misfit misfit) {
            reply("error crash " + misfit.getMessage());
        } catch (Throwable error) {
            report(error);
        }
    }

    /** Prefers the template's own types, then a class called Solution, then a public one, then one that is not nested. */
    private Method findSolution(Kind[] kinds, Kind returns) throws ClassNotFoundException {
        Method best = null;
        int bestRank = -1;
        for (String name : CLASSES.keySet()) {
            Class<?> owner = Class.forName(name, false, loader);
            int classRank = (owner.getSimpleName().equals("Solution") ? 4 : 0) + (Modifier.isPublic(owner.getModifiers()) ? 2 : 0)
                    + (name.contains("$") ? 0 : 1);
            for (Method method : owner.getDeclaredMethods()) {
                boolean isCallable = Modifier.isStatic(method.getModifiers()) || !Modifier.isAbstract(owner.getModifiers());
                // Kotlin adds the module's name to an internal function's.
                boolean isNamed = method.getName().equals("solution") || method.getName().equals("solution$lockjudge");
                if (!isNamed || !isCallable || method.isBridge() || !fits(method, kinds, returns)) {
                    continue;
                }
                int rank = 8 * countTemplateTypes(method, kinds) + classRank;
                if (rank > bestRank) {
                    isTied = false;
                    best = method;
                    bestRank = rank;
                } else if (rank == bestRank && owner != best.getDeclaringClass()) {
                    isTied = true;
                } else if (rank == bestRank && method.toString().compareTo(best.toString()) < 0) {
                    // Overloads come in no fixed order, and every run must choose the same one.
                    best = method;
                }
            }
        }
        return best;
    }

    private static boolean fits(Method method, Kind[] kinds, Kind returns) {
        Type[] declared = method.getGenericParameterTypes();
        boolean fits = declared.length == kinds.length && (returns.isBool() || returns.canBeReturnedAs(method.getGenericReturnType()));
        for (int index = 0; fits && index < kinds.length; index++) {
            fits = kinds[index].canBePassedAs(declared[index]);
        }
        return fits;
    }

    private static int countTemplateTypes(Method method, Kind[] kinds) {
        Class<?>[] declared = method.getParameterTypes();
        int count = 0;
        for (int index = 0; index < kinds.length; index++) {
            count += declared[index] == kinds[index].template ? 1 : 0;
        }
        return count;
    }

    /** Returns the same method in a new class loader, where static fields start again. */
    static Method reloaded(Method solution) throws ReflectiveOperationException {
        Class<?> owner = Class.forName(solution.getDeclaringClass().getName(), true, new Loader());
        Method method = owner.getDeclaredMethod(solution.getName(), solution.getParameterTypes());
        method.setAccessible(true);
        return method;
    }

    static Object receiverOf(Method solution) throws ReflectiveOperationException {
        return Modifier.isStatic(solution.getModifiers()) ? null : instantiate(solution.getDeclaringClass());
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
