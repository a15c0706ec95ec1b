import java.io.IOException;
import java.io.RandomAccessFile;

/**
 * Times a call, with and without its thread's waits for a core. The process's CPU time would not do, since it
 * includes the JIT compiler's.
 */
final class Stopwatch implements AutoCloseable {
    private final RandomAccessFile statistics = openStatistics();
    private final byte[] line = new byte[80];
    // The waits are read outside the call, but inside a second pair of readings, so that none is taken off wrongly.
    private final long outerStart = System.nanoTime();
    private final long waitedBefore = waited();
    private final long start = System.nanoTime();

    /** Only Linux has this file. */
    private static RandomAccessFile openStatistics() {
        try {
            return new RandomAccessFile("/proc/thread-self/schedstat", "r");
        } catch (IOException missing) {
            return null;
        }
    }

    /** Returns the file's second number. */
    private long waited() {
        long nanoseconds = 0;
        try {
            int length = 0;
            if (statistics != null) {
                statistics.seek(0);
                length = statistics.read(line);
            }
            for (int at = 0, field = 0; at < length && field < 2; at++) {
                if (line[at] == ' ') {
                    field++;
                } else if (field == 1) {
                    nanoseconds = 10 * nanoseconds + line[at] - '0';
                }
            }
        } catch (IOException unreadable) {
            return 0;
        }
        return nanoseconds;
    }

    /** Returns both times as a reply gives them. */
    String stop() {
        long elapsed = System.nanoTime() - start;
        long waited = waited() - waitedBefore;
        long busy = System.nanoTime() - outerStart - waited;
        return elapsed + "/" + Math.max(0, Math.min(busy, elapsed));
    }

    @Override
    public void close() throws IOException {
        if (statistics != null) {
            statistics.close();
        }
    }
}
