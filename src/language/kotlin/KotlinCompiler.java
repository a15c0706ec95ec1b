import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A warm kotlinc, which speaks as Compiler.java does. It takes Kotlin's home, its standard library, and
 * a right solution. No submitted code runs here. The compiler is reached by reflection, so that this
 * file can be checked without it.
 */
public final class KotlinCompiler {
    private static int compiled;

    private KotlinCompiler() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        PrintStream replies = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        System.setOut(System.err);
        System.setProperty("kotlin.environment.keepalive", "true");
        // This warms it up, and keeps a broken installation from being taken for a student's error.
        String trial = compile(arguments, "Trial.kt", arguments[2]);
        if (!trial.equals("built")) {
            throw new IllegalStateException(trial);
        }
        replies.print("started\n");
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = requests.readLine()) != null; ) {
            String[] request = line.split(" ", 2);
            String reply = compile(arguments, request[0], request[1].replace('\0', '\n'));
            replies.print(reply.substring(0, Math.min(reply.length(), 4000)).replace('\n', '\0') + "\n");
        }
    }

    private static String compile(String[] kotlin, String name, String text) throws IOException, ReflectiveOperationException {
        // A new path each time, since the compiler remembers files by theirs.
        Path folder = Files.createDirectory(Path.of("source" + compiled++));
        Path source = Files.writeString(folder.resolve(name), text);
        Files.deleteIfExists(Path.of("out.jar"));
        String[] options = {
            source.toString(), "-d", "out.jar", "-kotlin-home", kotlin[0], "-no-stdlib", "-no-reflect", "-cp", kotlin[1],
            "-module-name", "lockjudge", "-nowarn", "-Xdisable-default-scripting-plugin",
            // Plain classes spare each case's new class loader a slow bootstrap.
            "-Xlambdas=class", "-Xsam-conversions=class", "-Xstring-concat=inline",
        };
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        Class<?> kotlinc = Class.forName("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler");
        Object status = kotlinc.getMethod("exec", PrintStream.class, String[].class)
                .invoke(kotlinc.getConstructor().newInstance(), new PrintStream(printed, true, StandardCharsets.UTF_8), options);
        Files.delete(source);
        Files.delete(folder);
        String messages = printed.toString(StandardCharsets.UTF_8).replace(source.toString(), name);
        switch (status.toString()) {
            case "OK":
                return "built";
            case "COMPILATION_ERROR":
                return "refused " + messages;
            default:
                throw new IllegalStateException(messages);
        }
    }
}
