// Loads a C# submission's assembly anew for each request. docs/architecture.md has the protocol.
using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

namespace Lockjudge {
    static class Harness {
        const BindingFlags Members = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static
            | BindingFlags.DeclaredOnly;
        static readonly Encoding Utf8 = new UTF8Encoding(false);
        static readonly bool IsLinux = Directory.Exists("/proc");
        static Stream requests, replies;
        static byte[] code, symbols;

        // Takes the file that holds the submission and its line numbers, and the size of its stack.
        static void Main(string[] arguments) {
            requests = Channel.Open("LOCKJUDGE_REQUESTS", 3, FileMode.Open, FileAccess.Read);
            replies = Channel.Open("LOCKJUDGE_REPLIES", 4, FileMode.Append, FileAccess.Write);
            using (var bundle = new BinaryReader(File.OpenRead(arguments[0]))) {
                code = bundle.ReadBytes(bundle.ReadInt32());
                symbols = bundle.ReadBytes(bundle.ReadInt32());
            }
            int stackBytes = int.Parse(arguments[1]);
            var thread = new Thread(Serve, stackBytes);
            // Mono has lowered that size to `ulimit -s`, which the system applies only to the first thread.
            object native = typeof(Thread).GetField("internal_thread", Members).GetValue(thread);
            native.GetType().GetField("stack_size", Members).SetValue(native, stackBytes);
            thread.Start();
            thread.Join();
        }

        static void Serve() {
            CultureInfo culture = CultureInfo.InvariantCulture;
            string folder = Directory.GetCurrentDirectory();
            Stream output = Console.OpenStandardOutput();
            Reply("started");
            for (string line; (line = ReadLine()) != null;) {
                // These are what one case could otherwise leave in the runtime for the next.
                CultureInfo.DefaultThreadCurrentCulture = Thread.CurrentThread.CurrentCulture = culture;
                Directory.SetCurrentDirectory(folder);
                var printing = new StreamWriter(new Printing(output), Utf8, 128) { AutoFlush = true };
                Console.SetIn(TextReader.Null);
                Console.SetOut(printing);
                Console.SetError(printing);
                string[] request = line.Split(' ');
                var body = new BinaryReader(requests).ReadBytes(int.Parse(request[1]));
                try {
                    Answer(request, ref body);
                } catch (Misfit misfit) {
                    Reply("error crash " + misfit.Message);
                } catch (Exception error) {
                    Report(error);
                }
                Reply("done");
            }
            Environment.Exit(0);
        }

        static string ReadLine() {
            var line = new StringBuilder();
            for (int next; (next = requests.ReadByte()) != '\n'; line.Append((char)next)) {
                if (next < 0) return null;
            }
            return line.ToString();
        }

        static void Reply(string line) {
            byte[] bytes = Utf8.GetBytes(line.Substring(0, Math.Min(line.Length, 4000)).Replace('\n', '\0') + "\n");
            replies.Write(bytes, 0, bytes.Length);
            replies.Flush();
        }

        static void Answer(string[] request, ref byte[] body) {
            var kinds = new Kind[request.Length - 3];
            for (int place = 0; place < kinds.Length; place++) kinds[place] = new Kind(request[place + 2]);
            var returns = new Kind(request[request.Length - 1]);
            bool isTied;
            MethodInfo solution = FindSolution(Assembly.Load(code, symbols), kinds, returns, out isTied);
            if (solution == null) {
                Reply("error signature");
                return;
            }
            Type owner = solution.DeclaringType;
            System.Runtime.CompilerServices.RuntimeHelpers.RunClassConstructor(owner.TypeHandle);
            object instance = solution.IsStatic ? null : Activator.CreateInstance(owner, true);
            Reply(isTied ? "loaded " + owner.FullName : "loaded");
            // This comes after `loaded`, so that an argument that does not fit costs only its own case.
            object[] arguments = new Arguments(body).Read(kinds, solution.GetParameters());
            body = null;
            // This compiles the method, which is no part of its running time.
            solution.MethodHandle.GetFunctionPointer();
            long cpuBefore = CpuNanoseconds(), start = Stopwatch.GetTimestamp();
            object answer = solution.Invoke(instance, arguments);
            long ticks = Stopwatch.GetTimestamp() - start, cpu = CpuNanoseconds() - cpuBefore;
            Thread.CurrentThread.CurrentCulture = CultureInfo.InvariantCulture;
            string time = (long)(ticks * 1e9 / Stopwatch.Frequency) + "/" + cpu;
            var json = new StringBuilder("answer " + time + " ");
            if (!Json.Write(answer, returns, json)) {
                Reply("other " + time + " " + (answer ?? "null"));
                return;
            }
            byte[] bytes = Utf8.GetBytes(json.Append('\n').ToString());
            replies.Write(bytes, 0, bytes.Length);
        }

        // Prefers the template's own types, then a class called Solution, then a public one.
        static MethodInfo FindSolution(Assembly assembly, Kind[] kinds, Kind returns, out bool isTied) {
            MethodInfo best = null;
            int bestRank = -1;
            isTied = false;
            foreach (Type owner in assembly.GetTypes()) {
                foreach (MethodInfo method in owner.GetMethods(Members)) {
                    bool isNamed = method.Name == "solution" || method.Name == "Solution";
                    bool isCallable = !method.ContainsGenericParameters
                        && (method.IsStatic || owner.IsValueType
                            || !owner.IsAbstract && owner.GetConstructor(Members & ~BindingFlags.Static, null, Type.EmptyTypes, null) != null);
                    int exact = isNamed && isCallable ? CountTemplateTypes(method, kinds, returns) : -1;
                    if (exact < 0) continue;
                    int rank = (method.Name == "solution" ? 1000 : 0) + 4 * exact + (owner.Name == "Solution" ? 2 : 0) + (owner.IsPublic ? 1 : 0);
                    if (rank == bestRank && owner != best.DeclaringType) isTied = true;
                    if (rank <= bestRank) continue;
                    isTied = false;
                    best = method;
                    bestRank = rank;
                }
            }
            return best;
        }

        // Returns -1 for a method that does not fit at all.
        static int CountTemplateTypes(MethodInfo method, Kind[] kinds, Kind returns) {
            ParameterInfo[] declared = method.GetParameters();
            if (declared.Length < kinds.Length || !returns.CanBeReturnedAs(method.ReturnType)) return -1;
            int count = 0;
            for (int place = 0; place < declared.Length; place++) {
                Type type = declared[place].ParameterType;
                if (place >= kinds.Length ? !declared[place].IsOptional : !kinds[place].CanBePassedAs(type)) return -1;
                if (place < kinds.Length && type == kinds[place].Template) count++;
            }
            return count;
        }

        // Replies with the submission's own frames, the innermost last.
        static void Report(Exception error) {
            while ((error is TargetInvocationException || error is TypeInitializationException) && error.InnerException != null) {
                error = error.InnerException;
            }
            if (error is OutOfMemoryException) {
                Reply("error allocation");
                return;
            }
            string text = error.GetType() + ": " + error.Message.Substring(0, Math.Min(error.Message.Length, 500));
            var trace = new StackTrace(error, true);
            for (int place = 0, shown = 0; place < trace.FrameCount && shown < 6; place++) {
                StackFrame frame = trace.GetFrame(place);
                string file = frame.GetFileName() ?? "";
                if (!file.Contains("lockjudge-submission")) continue;
                MethodBase method = frame.GetMethod();
                text = "  at " + method.DeclaringType.Name + "." + method.Name + " (" + Path.GetFileName(file) + ":"
                    + frame.GetFileLineNumber() + ")\n" + text;
                shown++;
            }
            Reply("error crash " + text);
        }

        struct TimeSpec {
            public IntPtr Seconds, Nanoseconds;
        }

        [DllImport("libc")]
        static extern int clock_gettime(int clock, out TimeSpec time);

        // On other systems the judge goes by the elapsed time.
        static long CpuNanoseconds() {
            const int ProcessCpuTime = 2;
            TimeSpec now;
            return IsLinux && clock_gettime(ProcessCpuTime, out now) == 0 ? (long)now.Seconds * 1000000000 + (long)now.Nanoseconds : 0;
        }
    }
}
