// Serves a C++ submission's `solution`. docs/architecture.md has the protocol.
//
// It is compiled once and apart, so that its headers and names never meet the submission's. It
// allocates only with `malloc`, since a submission may replace `operator new`.

#include <cxxabi.h>
#include <unistd.h>
#ifdef __linux__
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#endif

#include <cerrno>
#include <chrono>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <iostream>
#include <new>

namespace {

std::FILE* requests;
std::FILE* replies;
std::chrono::steady_clock::time_point call_start;

// A file stands in for the descriptor on systems other than Linux.
std::FILE* channel(const char* variable, int descriptor, const char* mode) {
    const char* file = std::getenv(variable);
    return file != nullptr ? std::fopen(file, mode) : fdopen(descriptor, mode);
}

// Gives the next line, or null at the end.
char* read_request() {
    static char* line = nullptr;
    static std::size_t room = 0;
    for (std::size_t length = 0; length == 0 || line[length - 1] != '\n'; length += std::strlen(line + length)) {
        if (room - length < 2) line = static_cast<char*>(std::realloc(line, room = 2 * room + 4096));
        if (line == nullptr || std::fgets(line + length, static_cast<int>(room - length), requests) == nullptr) return nullptr;
    }
    return line;
}

__attribute__((format(printf, 1, 2))) void reply(const char* format, ...) {
    char line[1024];
    std::va_list values;
    va_start(values, format);
    std::vsnprintf(line, sizeof line, format, values);
    va_end(values);
    for (const char* byte = line; *byte != '\0'; ++byte) std::fputc(*byte == '\n' ? '\0' : *byte, replies);
    if (std::fputc('\n', replies) == EOF || std::fflush(replies) != 0) _exit(1);
}

void flush_printing() {
    std::cout.flush();
    std::fflush(nullptr);
}

// Names the exception, which the default handler would only print.
[[noreturn]] void report_exception() {
    flush_printing();
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (type == nullptr) std::abort();
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    if (name == nullptr) name = type->name();
    try {
        throw;
    } catch (const std::bad_alloc&) {
        reply("error allocation");
    } catch (const std::exception& error) {
        reply("error uncaught %s: %.500s", name, error.what());
    } catch (...) {
        reply("error uncaught %s", name);
    }
    _exit(0);
}

#ifdef __linux__
// Where `ulimit -s` keeps the stack from growing, memory that is mapped right below it serves as well.
bool extend_stack(std::size_t bytes) {
    const auto page = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
    std::uintptr_t edge = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) / page * page;
    while (msync(reinterpret_cast<void*>(edge - page), page, MS_ASYNC) == 0) edge -= page;
    void* const wanted = reinterpret_cast<void*>(edge - bytes);
    constexpr int fixed_if_free = 0x100000;
    pthread_attr_t threads;
    return mmap(wanted, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | fixed_if_free, -1, 0) == wanted
        && pthread_attr_init(&threads) == 0 && pthread_attr_setstacksize(&threads, bytes) == 0
        && pthread_setattr_default_np(&threads) == 0;
}

// Runs `call` in a fork. Without a fork or its status, the case needs a cold process.
template <class Call>
void in_a_fork(Call call) {
    const pid_t child = fork();
    if (child == 0) {
        call();
        _exit(0);
    }
    int status = 0;
    rusage usage{};
    while (child > 0 && wait4(child, &status, 0, &usage) < 0) {
        if (errno != EINTR) return reply("cold");
    }
    child < 0 ? reply("cold") : reply("done %d %ld", status, usage.ru_maxrss);
}
#endif

// This runs before the submission's static initialisers. macOS has no priorities, and goes by link order.
#ifdef __APPLE__
__attribute__((constructor))
#else
__attribute__((constructor(101)))
#endif
void start() {
    // The standard streams may otherwise be set up only after the submission's initialisers.
    static const std::ios_base::Init streams;
    std::set_terminate(report_exception);
#ifdef __linux__
    if (const char* stack = std::getenv("LOCKJUDGE_STACK"); stack != nullptr && !extend_stack(std::strtoull(stack, nullptr, 10))) {
        std::perror("stack (ulimit -s)");
        _exit(1);
    }
#endif
    requests = channel("LOCKJUDGE_REQUESTS", 3, "rb");
    replies = channel("LOCKJUDGE_REPLIES", 4, "ab");
    reply("started");
}

}  // namespace

// The names are C's, so that glue.hpp can declare them without a header.
extern "C" {

void lockjudge_start_clock() { call_start = std::chrono::steady_clock::now(); }

// Takes what came back: a number, or else the name of its type.
void lockjudge_finish(double number, const char* type) {
    const long long elapsed = std::chrono::nanoseconds(std::chrono::steady_clock::now() - call_start).count();
    flush_printing();
    if (type != nullptr) return reply("other %lld %.200s", elapsed, abi::__cxa_demangle(type, nullptr, nullptr, nullptr));
    if (number != 0 && number != 1) return reply("other %lld %g", elapsed, number);
    reply("answer %lld %s", elapsed, number == 1 ? "true" : "false");
}

// The last static initialiser calls this. It never returns, so no `main` ever runs.
int lockjudge_serve(void (*solve)(int key_side, const char* key, int lock_side, const char* lock)) {
    flush_printing();
    reply("loaded");
    while (char* line = read_request()) {
        if (line[0] == 'l') continue;  // The dynamic loader has done `load` unasked.
        const auto call = [&] {
            char* key = nullptr;
            char* lock = nullptr;
            const int key_side = static_cast<int>(std::strtol(std::strchr(line, ' '), &key, 10));
            const int lock_side = static_cast<int>(std::strtol(key + 1 + key_side * key_side, &lock, 10));
            solve(key_side, key + 1, lock_side, lock + 1);
        };
#ifdef __linux__
        if (line[0] == 'w') {
            in_a_fork(call);
            continue;
        }
#endif
        call();
        reply("done");
    }
    _exit(0);
}

}  // extern "C"

// The linker needs a `main` where the submission has none.
#ifdef _WIN32
extern "C" int __stdcall WinMain(void*, void*, char*, int) { return 0; }
#else
__attribute__((weak)) int main() { return 0; }
#endif
