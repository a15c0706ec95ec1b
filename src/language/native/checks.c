// The file is linked with a submission in a build with the compiler's checks, as C or as C++. When the program dies
// or throws, it prints the innermost line of the submission that is on the stack.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

// GCC installs libbacktrace where Clang finds the library, but not its header.
#ifdef __cplusplus
extern "C" {
#endif
typedef void (*on_error)(void*, const char*, int);
struct backtrace_state* backtrace_create_state(const char* file, int is_threaded, on_error, void* data);
int backtrace_full(struct backtrace_state*, int skipped, int (*)(void*, uintptr_t, const char*, int, const char*), on_error, void* data);
#ifdef __cplusplus
}
#endif

static int print_if_submitted(void* what, uintptr_t address, const char* file, int line, const char* function) {
    (void)address, (void)function;
    const char* name = file != NULL ? strstr(file, "lockjudge-submission") : NULL;
    if (name == NULL || line == 0) return 0;
    dprintf(2, "\n%s:%d: stopped here: %s\n", name, line, (const char*)what);
    return 1;
}

static void ignore(void* data, const char* message, int number) { (void)data, (void)message, (void)number; }

static void print_place(const char* what) {
    static struct backtrace_state* state;
    if (state == NULL) state = backtrace_create_state("../in/solution", 0, ignore, NULL);
    if (state != NULL) backtrace_full(state, 0, print_if_submitted, ignore, (void*)what);
}

static void on_signal(int number) {
    print_place(number == SIGABRT                        ? "abort"
                : number == SIGFPE                       ? "an arithmetic error"
                : number == SIGILL || number == SIGTRAP ? "an overflow, or another failed check"
                                                         : "an invalid memory access");
    raise(number);
}

// The handler has a stack of its own, so that it also runs after endless recursion.
__attribute__((constructor(102))) static void install(void) {
    static char memory[1 << 20];
    static stack_t spare;
    spare.ss_sp = memory;
    spare.ss_size = sizeof memory;
    sigaltstack(&spare, NULL);
    static struct sigaction action;
    action.sa_handler = on_signal;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
    const int fatal[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};
    for (size_t place = 0; place < sizeof fatal / sizeof *fatal; ++place) sigaction(fatal[place], &action, NULL);
}

#ifdef __cplusplus
// The harness catches an exception only after its place is gone. Under this name, every throw comes here first.
__attribute__((visibility("default"), noreturn)) void lockjudge_on_throw(void*, void*, void (*)(void*)) __asm__("__cxa_throw");
void lockjudge_on_throw(void* exception, void* type, void (*destroy)(void*)) {
    static int printed = 0;
    if (printed++ < 20) print_place("an exception");
    reinterpret_cast<void (*)(void*, void*, void (*)(void*))>(dlsym(RTLD_NEXT, "__cxa_throw"))(exception, type, destroy);
    __builtin_unreachable();
}
#endif
