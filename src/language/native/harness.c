// Serves a `solution` in C, C++ or Swift. docs/architecture.md has the protocol.
//
// It is compiled once and apart, as C or as C++, so that its headers and names never meet the submission's.
// After the call it leaves the heap alone, since accepted C often writes past the block that it returns.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <pthread.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#endif

// C++ defines these three for its own runtime.
#ifdef __cplusplus
static void prepare_runtime(void);
static void flush_runtime(void);
static const char* readable_name(const char* type);
extern "C" {
#else
static void prepare_runtime(void) {}
static void flush_runtime(void) {}
static const char* readable_name(const char* type) { return type; }
#endif

#include "harness.h"
#include "json.h"

static FILE* requests;
static FILE* replies;
static long long call_start, cpu_before;
// The call's elapsed and CPU time, as a reply gives them.
static char call_time[48];
// The bytes that came with the request, and the part of them that has not been taken yet.
static char* body;
static size_t body_bytes;
static const char* unread;
static char small_body[1 << 14];

// A file stands in for the descriptor on systems other than Linux.
static FILE* channel(const char* variable, int descriptor, const char* mode) {
    const char* file = getenv(variable);
    return file != NULL ? fopen(file, mode) : fdopen(descriptor, mode);
}

// Sends a batch's answers so far. The status makes the parent withdraw any half line.
static void end_batch(void) {
    if (!json.is_draining) json_drain();
    _exit(1);
}

__attribute__((format(printf, 1, 2))) static void reply(const char* format, ...) {
    // A batch ends at its first trouble, which an ordinary call will report.
    if (json.is_batch) end_batch();
    char line[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    for (const char* byte = line; *byte != '\0'; ++byte) fputc(*byte == '\n' ? '\0' : *byte, replies);
    if (fputc('\n', replies) == EOF || fflush(replies) != 0) _exit(1);
}

static void flush_printing(void) {
    flush_runtime();
    fflush(NULL);
}

__attribute__((noreturn)) static void give_up(const char* line) {
    reply("%s", line);
    _exit(0);
}

static void allocate_body(size_t bytes) {
    body_bytes = bytes;
    body = small_body;
    if (bytes <= sizeof small_body) return;
#ifdef __linux__
    body = (char*)mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (body == MAP_FAILED) give_up("error allocation");
#else
    if ((body = (char*)malloc(bytes)) == NULL) give_up("error allocation");
#endif
}

static void free_body(void) {
    if (body == small_body) return;
#ifdef __linux__
    munmap(body, body_bytes);
#else
    free(body);
#endif
    body = small_body;
}

// Where requests come in a file, one that `is_due` may not have been added to it yet.
static bool try_again(bool is_due) {
    clearerr(requests);
    return is_due && usleep(1000) == 0;
}

// Gives the first letter of the next request, once its bytes are read, or 0 at the end.
static char read_request(bool is_due) {
    char line[512];
    while (fgets(line, sizeof line, requests) == NULL) {
        if (!try_again(is_due)) return 0;
    }
    const char* space = strchr(line, ' ');
    if (space == NULL) return line[0];
    allocate_body(strtoull(space, NULL, 10));
    unread = body;
    for (size_t filled = 0; (filled += fread(body + filled, 1, body_bytes - filled, requests)) < body_bytes;) {
        if (!try_again(is_due)) return 0;
    }
    return line[0];
}

const char* lockjudge_take(size_t bytes) {
    unread += bytes;
    return unread - bytes;
}

void* lockjudge_allocate(size_t count, size_t size) {
    void* block = calloc(count, size);
    if (block == NULL) give_up("error allocation");
    return block;
}

__attribute__((noreturn)) static void report_misfit(const char* parameter, const char* what, const char* type) {
    reply("error crash the argument `%.200s` has %s, which does not fit in `%.200s`", parameter, what, type);
    _exit(0);
}

char* lockjudge_take_c_string(const char* parameter) {
    uint32_t length = 0;
    memcpy(&length, lockjudge_take(sizeof length), sizeof length);
    const char* letters = lockjudge_take(length);
    if (memchr(letters, '\0', length) != NULL) report_misfit(parameter, "a NUL character", "char*");
    return (char*)memcpy(lockjudge_allocate((size_t)length + 1, 1), letters, length);
}

void lockjudge_integer_misfit(const char* parameter, long long value, const char* type) {
    char what[64];
    snprintf(what, sizeof what, "the value %lld", value);
    report_misfit(parameter, what, readable_name(type));
}

void lockjudge_real_misfit(const char* parameter, double value, const char* type) {
    char what[64];
    snprintf(what, sizeof what, "the value %.15g", value);
    report_misfit(parameter, what, readable_name(type));
}

void lockjudge_length_misfit(const char* parameter, size_t length, const char* type) {
    char what[64];
    snprintf(what, sizeof what, "a length of %llu", (unsigned long long)length);
    report_misfit(parameter, what, readable_name(type));
}

void lockjudge_refuse_signature(void) { give_up("error signature"); }

static long long nanoseconds_on(clockid_t clock) {
    struct timespec now = {0, 0};
    clock_gettime(clock, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

void lockjudge_start_clock(void) {
    if (json.is_batch) return;
    free_body();
    cpu_before = nanoseconds_on(CLOCK_PROCESS_CPUTIME_ID);
    call_start = nanoseconds_on(CLOCK_MONOTONIC);
}

void lockjudge_stop_clock(void) {
    json.needs_comma = false;
    if (json.is_batch) {
        json_raw("answer 0 ");
        return;
    }
    const long long elapsed = nanoseconds_on(CLOCK_MONOTONIC) - call_start;
    const long long cpu = nanoseconds_on(CLOCK_PROCESS_CPUTIME_ID) - cpu_before;
    flush_printing();
    json.used = 0;
    json_raw("answer ");
    json_digits((unsigned long long)elapsed);
    json_byte('/');
    json_digits((unsigned long long)cpu);
    memcpy(call_time, json.buffer + strlen("answer "), json.used - strlen("answer "));
    json_byte(' ');
}

void lockjudge_ask_lengths(void) {
    reply("lengths");
    if (read_request(true) == 0) _exit(1);
}

void lockjudge_finish_bool(double number, const char* type) {
    if (type != NULL) {
        reply("other %s %.200s", call_time, readable_name(type));
    } else if (number != 0 && number != 1) {
        reply("other %s %g", call_time, number);
    } else {
        lockjudge_put_bool(number == 1);
        lockjudge_finish();
    }
}

#ifdef __linux__
// Where `ulimit -s` keeps the stack from growing, memory that is mapped right below it serves as well.
static bool extend_stack(size_t bytes) {
    const uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    uintptr_t edge = (uintptr_t)__builtin_frame_address(0) / page * page;
    while (msync((void*)(edge - page), page, MS_ASYNC) == 0) edge -= page;
    void* const wanted = (void*)(edge - bytes);
    const int fixed_if_free = 0x100000;
    pthread_attr_t threads;
    return mmap(wanted, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | fixed_if_free, -1, 0) == wanted
        && pthread_attr_init(&threads) == 0 && pthread_attr_setstacksize(&threads, bytes) == 0
        && pthread_setattr_default_np(&threads) == 0;
}

static void end_batch_on(int number) {
    (void)number;
    end_batch();
}

// Makes each call of a `shared` request. The answers so far are sent after a crash, an `exit` or the deadline too.
static void call_batch(void (*call)(void)) {
    uint32_t count = 0, deadline_ms = 0;
    memcpy(&count, lockjudge_take(sizeof count), sizeof count);
    memcpy(&deadline_ms, lockjudge_take(sizeof deadline_ms), sizeof deadline_ms);
    json.is_batch = true;
    static char handler_stack[1 << 16];
    static stack_t spare;
    spare.ss_sp = handler_stack;
    spare.ss_size = sizeof handler_stack;
    sigaltstack(&spare, NULL);
    static struct sigaction action;
    action.sa_handler = end_batch_on;
    action.sa_flags = SA_ONSTACK;
    const int endings[] = {SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};
    for (size_t place = 0; place < sizeof endings / sizeof *endings; ++place) sigaction(endings[place], &action, NULL);
    atexit(end_batch);
    const struct itimerval timer = {{0, 0}, {(time_t)(deadline_ms / 1000), (suseconds_t)(deadline_ms % 1000 * 1000)}};
    setitimer(ITIMER_REAL, &timer, NULL);
    while (count-- > 0) call();
    end_batch();
}

// Serves a `warm` or `shared` request in a fork. Without a fork or its status, the case needs a cold process.
static void in_a_fork(char request, void (*call)(void)) {
    const pid_t child = fork();
    if (child == 0) {
        if (request == 's') call_batch(call);
        call();
        _exit(0);
    }
    free_body();
    int status = 0;
    struct rusage usage;
    pid_t ended = -1;
    while (child > 0 && (ended = wait4(child, &status, 0, &usage)) < 0 && errno == EINTR) {}
    if (ended < 0) {
        reply("cold");
        return;
    }
    // A fork that died of a dangling answer may have left half a line.
    if (status != 0) fputs("\x18\n", replies);
    reply("done %d %ld", status, usage.ru_maxrss);
}
#endif

// Runs before the submission's static initialisers. macOS has no priorities, and goes by link order.
#ifdef __APPLE__
__attribute__((constructor))
#else
__attribute__((constructor(101)))
#endif
static void start(void) {
    static char printing[1 << 12];
    setvbuf(stdout, printing, _IOFBF, sizeof printing);
    prepare_runtime();
#ifdef __linux__
    const char* stack = getenv("LOCKJUDGE_STACK");
    if (stack != NULL && !extend_stack(strtoull(stack, NULL, 10))) {
        perror("stack (ulimit -s)");
        _exit(1);
    }
#endif
    requests = channel("LOCKJUDGE_REQUESTS", 3, "rb");
    json.out = replies = channel("LOCKJUDGE_REPLIES", 4, "ab");
    reply("started");
}

int lockjudge_serve(void (*call)(void)) {
    flush_printing();
    reply("loaded");
    for (char request; (request = read_request(false)) != 0;) {
        if (request == 'l') continue;  // The dynamic loader has done `load` unasked.
#ifdef __linux__
        if (request == 'w' || request == 's') {
            in_a_fork(request, call);
            continue;
        }
#endif
        call();
        reply("done");
    }
    _exit(0);
}

// The linker needs a `main` where the submission has none.
#ifdef _WIN32
int __stdcall WinMain(void* instance, void* previous, char* line, int show) { return instance && previous && line && show; }
#endif
#ifdef __cplusplus
}
#endif
#ifndef _WIN32
__attribute__((weak)) int main(void) { return 0; }
#endif
