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
#include <typeinfo>

#include "json.hpp"

namespace {

std::FILE* requests;
std::FILE* replies;
std::chrono::steady_clock::time_point call_start;
long long call_nanoseconds;
// These are the request's arguments, and the part of them that the glue has not taken yet.
char* arguments;
const char* unread;
JsonWriter answer;

// A file stands in for the descriptor on systems other than Linux.
std::FILE* channel(const char* variable, int descriptor, const char* mode) {
    const char* file = std::getenv(variable);
    return file != nullptr ? std::fopen(file, mode) : fdopen(descriptor, mode);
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

// Gives the first letter of the next request, once its arguments are read, or 0 at the end.
char read_request() {
    char line[512];
    if (std::fgets(line, sizeof line, requests) == nullptr) return 0;
    const char* space = std::strchr(line, ' ');
    if (space == nullptr) return line[0];
    const std::size_t bytes = std::strtoull(space, nullptr, 10);
    unread = arguments = static_cast<char*>(std::malloc(bytes));
    if (arguments == nullptr) reply("error allocation");
    return arguments != nullptr && std::fread(arguments, 1, bytes, requests) == bytes ? line[0] : 0;
}

const char* readable_name(const char* type) {
    const char* name = abi::__cxa_demangle(type, nullptr, nullptr, nullptr);
    return name != nullptr ? name : type;
}

[[noreturn]] void report_misfit(const char* parameter, const char* what, const char* type) {
    reply("error crash the argument `%.200s` has %s, which does not fit in `%.200s`", parameter, what, readable_name(type));
    _exit(0);
}

// Names the exception, which the default handler would only print.
[[noreturn]] void report_exception() {
    flush_printing();
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (type == nullptr) std::abort();
    const char* name = readable_name(type->name());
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
void in_a_fork(void (*call)()) {
    const pid_t child = fork();
    if (child == 0) {
        call();
        _exit(0);
    }
    std::free(arguments);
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

const char* lockjudge_take(std::size_t bytes) {
    unread += bytes;
    return unread - bytes;
}

char* lockjudge_take_c_string(const char* parameter) {
    std::uint32_t length = 0;
    std::memcpy(&length, lockjudge_take(sizeof length), sizeof length);
    const char* letters = lockjudge_take(length);
    if (std::memchr(letters, '\0', length) != nullptr) report_misfit(parameter, "a NUL character", typeid(char*).name());
    void* copy = std::calloc(std::size_t{length} + 1, 1);
    if (copy == nullptr) throw std::bad_alloc();
    return static_cast<char*>(std::memcpy(copy, letters, length));
}

[[noreturn]] void lockjudge_integer_misfit(const char* parameter, long long value, const char* type) {
    char what[64];
    std::snprintf(what, sizeof what, "the value %lld", value);
    report_misfit(parameter, what, type);
}

[[noreturn]] void lockjudge_real_misfit(const char* parameter, double value, const char* type) {
    char what[64];
    std::snprintf(what, sizeof what, "the value %.15g", value);
    report_misfit(parameter, what, type);
}

[[noreturn]] void lockjudge_length_misfit(const char* parameter, std::size_t length, const char* type) {
    char what[64];
    std::snprintf(what, sizeof what, "a length of %llu", static_cast<unsigned long long>(length));
    report_misfit(parameter, what, type);
}

void lockjudge_start_clock() {
    std::free(arguments);
    call_start = std::chrono::steady_clock::now();
}

void lockjudge_stop_clock() {
    call_nanoseconds = std::chrono::nanoseconds(std::chrono::steady_clock::now() - call_start).count();
    flush_printing();
    char prefix[32];
    std::snprintf(prefix, sizeof prefix, "answer %lld ", call_nanoseconds);
    answer.begin(replies, prefix);
}

void lockjudge_put_bracket(char mark) { answer.bracket(mark); }

void lockjudge_put_bool(bool value) { answer.word(value ? "true" : "false"); }

void lockjudge_put_integer(bool is_negative, unsigned long long magnitude) { answer.integer(is_negative, magnitude); }

void lockjudge_put_real(double value) { answer.real(value); }

void lockjudge_put_text(const char* letters, std::size_t length) {
    letters == nullptr ? answer.word("null") : answer.text(letters, length);
}

void lockjudge_finish() {
    if (!answer.end()) _exit(1);
}

// Takes what came back where true or false is wanted: a number, or else the name of its type.
void lockjudge_finish_bool(double number, const char* type) {
    if (type != nullptr) return reply("other %lld %.200s", call_nanoseconds, readable_name(type));
    if (number != 0 && number != 1) return reply("other %lld %g", call_nanoseconds, number);
    lockjudge_put_bool(number == 1);
    lockjudge_finish();
}

// The last static initialiser calls this. It never returns, so no `main` ever runs.
int lockjudge_serve(void (*call)()) {
    flush_printing();
    reply("loaded");
    while (const char request = read_request()) {
        if (request == 'l') continue;  // The dynamic loader has done `load` unasked.
#ifdef __linux__
        if (request == 'w') {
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
