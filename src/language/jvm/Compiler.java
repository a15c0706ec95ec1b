import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * A warm javac. Each request is a file name, a space and the source, with NUL for its line ends.
 * The reply is `built`, with the classes in out.jar, or `refused` and the compiler's message.
 * No submitted code runs here: annotation processing is off.
 */
public final class Compiler {
    // Inline concatenation spares each case's new class loader a slow bootstrap.
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-g", "-Xmaxerrs", "5", "-XDstringConcat=inline");

    private Compiler() {}

    public static void main(String[] arguments) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager library = javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
        library.setLocation(StandardLocation.CLASS_PATH, List.of());
        try (BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
                OutputStream replies = new FileOutputStream(FileDescriptor.out)) {
            replies.write("started\n".getBytes(StandardCharsets.UTF_8));
            for (String line; (line = requests.readLine()) != null; ) {
                String[] request = line.split(" ", 2);
                String reply = compile(javac, library, request[0], request[1].replace('\0', '\n'));
                String kept = reply.substring(0, Math.min(reply.length(), 4000));
                replies.write((kept.replace('\n', '\0') + "\n").getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private static String compile(JavaCompiler javac, JavaFileManager library, String name, String text) throws IOException {
        Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
        JavaFileObject source = new SimpleJavaFileObject(URI.create("memory:/" + name), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return text;
            }

            @Override
            public String getName() {
                return name;
            }

            // A public class may sit in a file of any name.
            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return !simpleName.endsWith("-info");
            }
        };
        JavaFileManager inMemory = new ForwardingJavaFileManager<>(library) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location place, String className, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:/output.class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(className, unused -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        StringWriter messages = new StringWriter();
        if (!javac.getTask(messages, inMemory, null, OPTIONS, null, List.of(source)).call()) {
            return "refused " + messages;
        }
        try (ZipOutputStream jar = new ZipOutputStream(new FileOutputStream("out.jar"))) {
            for (Map.Entry<String, ByteArrayOutputStream> entry : classes.entrySet()) {
                jar.putNextEntry(new ZipEntry(entry.getKey().replace('.', '/') + ".class"));
                entry.getValue().writeTo(jar);
            }
        }
        return "built";
    }
}
