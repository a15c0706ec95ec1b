using System;
using System.IO;
using System.Runtime.InteropServices;

namespace Lockjudge {
    // Holds the members that a stream without a position must have.
    abstract class Pipe : Stream {
        public override bool CanRead => true;
        public override bool CanWrite => true;
        public override bool CanSeek => false;
        public override long Length => throw new NotSupportedException();
        public override long Position { get => throw new NotSupportedException(); set => throw new NotSupportedException(); }
        public override long Seek(long offset, SeekOrigin origin) => throw new NotSupportedException();
        public override void SetLength(long length) => throw new NotSupportedException();
        public override int Read(byte[] bytes, int offset, int count) => 0;
        public override void Flush() {}
    }

    // Mono's own streams know only the descriptors that Mono opened.
    sealed class Channel : Pipe {
        const int Interrupted = 4;
        int descriptor;

        // A file stands in for the descriptor on systems other than Linux.
        public static Stream Open(string variable, int descriptor, FileMode mode, FileAccess access) {
            string file = Environment.GetEnvironmentVariable(variable);
            if (file != null) return new FileStream(file, mode, access, FileShare.ReadWrite, 1);
            var channel = new Channel { descriptor = descriptor };
            return access == FileAccess.Read ? new BufferedStream(channel) : (Stream)channel;
        }

        [DllImport("libc", SetLastError = true)]
        static extern IntPtr read(int descriptor, ref byte first, IntPtr count);

        [DllImport("libc", SetLastError = true)]
        static extern IntPtr write(int descriptor, ref byte first, IntPtr count);

        public override int Read(byte[] bytes, int offset, int count) {
            while (count > 0) {
                int received = (int)read(descriptor, ref bytes[offset], (IntPtr)count);
                if (received >= 0 || Marshal.GetLastWin32Error() != Interrupted) return Math.Max(received, 0);
            }
            return 0;
        }

        public override void Write(byte[] bytes, int offset, int count) {
            for (int end = offset + count; offset < end;) {
                int sent = (int)write(descriptor, ref bytes[offset], (IntPtr)(end - offset));
                if (sent < 0 && Marshal.GetLastWin32Error() != Interrupted) Environment.Exit(1);
                offset += Math.Max(sent, 0);
            }
        }
    }

    // Passes on the start of what is printed. Closing it closes nothing.
    sealed class Printing : Pipe {
        readonly Stream output;
        int room = 16384;

        public Printing(Stream output) {
            this.output = output;
        }

        public override void Write(byte[] bytes, int offset, int count) {
            int kept = Math.Min(count, room);
            room -= kept;
            if (kept > 0) output.Write(bytes, offset, kept);
        }
    }
}
