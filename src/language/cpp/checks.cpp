// This is linked with a submission in a build with the compiler's checks. When the program dies or throws, it
// prints the innermost line of the submission that is on the stack.
#include <backtrace.h>
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

namespace lockjudge_checks {

static int print_if_submitted(void* what, uintptr_t, const char* file, int line, const char*) {
    if (!file || !::strstr(file, "lockjudge-submission")) return 0;
    ::dprintf(2, "\nlockjudge-submission.cpp:%d: stopped here: %s\n", line, static_cast<const char*>(what));
    return 1;
}

static void print_place(const char* what) {
    auto ignore = [](void*, const char*, int) {};
    static backtrace_state* state = ::backtrace_create_state("../in/solution", 0, ignore, nullptr);
    if (state) ::backtrace_full(state, 0, print_if_submitted, ignore, const_cast<char*>(what));
}

static void on_signal(int number) {
    print_place(number == SIGABRT ? "abort" : number == SIGFPE ? "an arithmetic error" : "an invalid memory access");
    ::raise(number);
}

// The handler has a stack of its own, so that it also runs after endless recursion.
__attribute__((constructor)) static void install() {
    static char memory[1 << 20];
    stack_t spare{};
    spare.ss_sp = memory;
    spare.ss_size = sizeof memory;
    ::sigaltstack(&spare, nullptr);
    struct sigaction action {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
    const int fatal[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV};
    for (int number : fatal) ::sigaction(number, &action, nullptr);
}

// The harness catches an exception only after its place is gone. Under this name, every throw comes here first.
__attribute__((visibility("default"), noreturn)) void on_throw(void*, void*, void (*)(void*)) __asm__("__cxa_throw");

void on_throw(void* exception, void* type, void (*destroy)(void*)) {
    static int printed = 0;
    if (printed++ < 20) print_place("an exception");
    reinterpret_cast<void (*)(void*, void*, void (*)(void*))>(::dlsym(RTLD_NEXT, "__cxa_throw"))(exception, type, destroy);
    __builtin_unreachable();
}

}  // namespace lockjudge_checks
