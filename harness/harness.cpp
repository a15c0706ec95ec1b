// Serves a C++ submission's `solution`. docs/architecture.md has the protocol.
// It is compiled once and apart, so that its headers and names never meet the submission's.

#include <cxxabi.h>
#include <unistd.h>
#ifdef __linux__
#include <dlfcn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#endif

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <iostream>
#include <new>
#include <string>

namespace {

std::FILE* requests;
std::FILE* replies;
std::chrono::steady_clock::time_point call_start;

// A file stands in for the descriptor on systems other than Linux.
std::FILE* channel(const char* variable, int descriptor, const char* mode) {
    const char* file = std::getenv(variable);
    return file != nullptr ? std::fopen(file, mode) : fdopen(descriptor, mode);
}

bool read_request(std::string& line) {
    line.clear();
    for (char part[4096]; std::fgets(part, sizeof part, requests) != nullptr;) {
        if ((line += part).back() == '\n') return true;
    }
    return false;
}

void reply(std::string line) {
    for (char& byte : line) {
        if (byte == '\n') byte = '\0';
    }
    line += '\n';
    if (std::fwrite(line.data(), 1, line.size(), replies) != line.size() || std::fflush(replies) != 0) _exit(1);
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
    std::string text = std::string("error abort uncaught exception ") + (name != nullptr ? name : type->name());
    try {
        throw;
    } catch (const std::bad_alloc&) {
        text = "error memory";
    } catch (const std::exception& error) {
        text += ": " + std::string(error.what()).substr(0, 500);
    } catch (...) {
    }
    reply(text);
    _exit(0);
}

// Before the submission's own static initialisers. macOS has no priorities, and goes by link order.
#ifdef __APPLE__
__attribute__((constructor))
#else
__attribute__((constructor(101)))
#endif
void start() {
    // The standard streams may otherwise be set up only after the submission's initialisers.
    static const std::ios_base::Init streams;
    std::set_terminate(report_exception);
    requests = channel("LOCKJUDGE_REQUESTS", 3, "rb");
    replies = channel("LOCKJUDGE_REPLIES", 4, "ab");
    reply("started");
}

}  // namespace

// The names are C's, so that glue.hpp can declare them without a header.
extern "C" {

void lockjudge_start_clock() { call_start = std::chrono::steady_clock::now(); }

// What came back: a number, or else a description.
void lockjudge_finish(double number, const char* other) {
    const std::chrono::nanoseconds elapsed = std::chrono::steady_clock::now() - call_start;
    flush_printing();
    const std::string time = std::to_string(elapsed.count());
    if (other == nullptr && (number == 0 || number == 1)) return reply("answer " + time + (number == 1 ? " true" : " false"));
    char text[200];
    if (other == nullptr) {
        std::snprintf(text, sizeof text, "%g", number);
    } else {
        std::snprintf(text, sizeof text, "%s", other);
    }
    reply("other " + time + " " + text);
}

// Called by the last static initialiser. It never returns, so no `main` ever runs.
int lockjudge_serve(void (*call)(int key_side, const char* key, int lock_side, const char* lock)) {
#ifdef __linux__
    // The linker would bind a plain call to the submission's global of the same name.
    const auto fork_process = reinterpret_cast<decltype(&fork)>(dlsym(RTLD_NEXT, "fork"));
#endif
    flush_printing();
    reply("loaded");
    for (std::string line; read_request(line);) {
        if (line[0] == 'l') continue;  // "load", which the dynamic loader has done unasked
        char* key = nullptr;
        char* lock = nullptr;
        const int key_side = static_cast<int>(std::strtol(std::strchr(line.c_str(), ' '), &key, 10));
        const int lock_side = static_cast<int>(std::strtol(key + 1 + key_side * key_side, &lock, 10));
        if (line[0] == 'c') {
            call(key_side, key + 1, lock_side, lock + 1);
            reply("done");
            continue;
        }
#ifdef __linux__
        const pid_t child = fork_process();
        if (child == 0) {
            call(key_side, key + 1, lock_side, lock + 1);
            _exit(0);
        }
        int status = 0;
        rusage usage{};
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) _exit(1);
        reply("done " + std::to_string(status) + " " + std::to_string(usage.ru_maxrss));
#endif
    }
    _exit(0);
}

}  // extern "C"

// For the linker, where the submission has none.
#ifdef _WIN32
extern "C" int __stdcall WinMain(void*, void*, char*, int) { return 0; }
#else
__attribute__((weak)) int main() { return 0; }
#endif
