// The calls that glue makes to harness.c. It includes nothing, since a submission's names are in force.

// Answers requests with `call`. It never returns, so no `main` ever runs.
int lockjudge_serve(void (*call)(void));
__attribute__((noreturn)) void lockjudge_refuse_signature(void);

// These give the next bytes of the arguments.
const char* lockjudge_take(__SIZE_TYPE__ bytes);
char* lockjudge_take_c_string(const char* parameter);
void* lockjudge_allocate(__SIZE_TYPE__ count, __SIZE_TYPE__ size);

// Each fails the case, because an argument does not fit in its declared `type`.
__attribute__((noreturn)) void lockjudge_integer_misfit(const char* parameter, long long value, const char* type);
__attribute__((noreturn)) void lockjudge_real_misfit(const char* parameter, double value, const char* type);
__attribute__((noreturn)) void lockjudge_length_misfit(const char* parameter, __SIZE_TYPE__ length, const char* type);

void lockjudge_start_clock(void);
void lockjudge_stop_clock(void);

// Asks the judge how long the returned array should be. `lockjudge_take` then gives the lengths.
void lockjudge_ask_lengths(void);

// These write the answer as JSON.
void lockjudge_put_bracket(char mark);
void lockjudge_put_bool(int value);
void lockjudge_put_integer(int is_negative, unsigned long long magnitude);
void lockjudge_put_real(double value);
// A null pointer stands for `null`.
void lockjudge_put_text(const char* letters, __SIZE_TYPE__ length);
void lockjudge_finish(void);
// Takes what came back where true or false is wanted: a number, or else the name of its type.
void lockjudge_finish_bool(double number, const char* type);
