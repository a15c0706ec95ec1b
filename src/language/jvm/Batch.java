import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The calls of a `shared` or `reloaded` request. One thread makes them, and another sends their answers by the deadline. */
final class Batch {
    private static final int HEADING_BYTES = 8;

    private final boolean reloads;
    private final int count;
    private final int deadlineMillis;
    private final Arguments arguments;
    private final ByteArrayOutputStream answers = new ByteArrayOutputStream();
    private volatile boolean isOver;

    Batch(InputStream requests, String[] request) throws IOException {
        reloads = request[0].equals("reloaded");
        ByteBuffer heading = ByteBuffer.wrap(requests.readNBytes(HEADING_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        count = heading.getInt();
        deadlineMillis = heading.getInt();
        byte[] body = requests.readNBytes(Integer.parseInt(request[1]) - HEADING_BYTES);
        arguments = new Arguments(new ByteArrayInputStream(body), body.length);
    }

    /** Each call gets a new object, so that only static fields carry state. */
    void answer(Method solution, Kind[] kinds, Kind returns) throws IOException, ReflectiveOperationException, Arguments.Misfit {
        for (int index = 0; index < count && !isOver; index++) {
            Method method = reloads ? Harness.reloaded(solution) : solution;
            Answer json = new Answer(method.invoke(Harness.receiverOf(method), arguments.read(kinds, solution)), returns);
            if (!json.isValid()) {
                return;
            }
            synchronized (answers) {
                json.send("answer 0 ", answers);
            }
        }
    }

    /** A call that is only slow gets a little more time, which saves starting another JVM. */
    void sendWhenOver(Thread calling, OutputStream replies) throws IOException, InterruptedException {
        calling.join(deadlineMillis);
        isOver = true;
        calling.join(deadlineMillis / 4 + 1);
        synchronized (answers) {
            answers.writeTo(replies);
        }
    }
}
