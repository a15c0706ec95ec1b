// This follows a C++ submission's last line, once its macros are undefined. Every name is prefixed,
// since the submission's globals are all in force here.

#include <typeinfo>
#include <vector>

extern "C" {
void lockjudge_start_clock();
void lockjudge_finish(double, const char*);
int lockjudge_serve(void (*)(int, const char*, int, const char*));
}

template <class LockjudgeCell>
using LockjudgeGrid = ::std::vector<::std::vector<LockjudgeCell>>;

// Arguments are moved in where the parameters allow it, so that no copy is timed.
template <class LockjudgeRows>
auto lockjudge_pass(LockjudgeRows& lockjudge_key, LockjudgeRows& lockjudge_lock, int)
    -> decltype(solution(static_cast<LockjudgeRows&&>(lockjudge_key), static_cast<LockjudgeRows&&>(lockjudge_lock))) {
    return solution(static_cast<LockjudgeRows&&>(lockjudge_key), static_cast<LockjudgeRows&&>(lockjudge_lock));
}

template <class LockjudgeRows>
auto lockjudge_pass(LockjudgeRows& lockjudge_key, LockjudgeRows& lockjudge_lock, long)
    -> decltype(solution(lockjudge_key, lockjudge_lock)) {
    return solution(lockjudge_key, lockjudge_lock);
}

// `#define int long long` changes the parameters' type.
template <class LockjudgeRows = LockjudgeGrid<long long>>
auto lockjudge_cell(int, LockjudgeRows* lockjudge_rows = nullptr)
    -> decltype(lockjudge_pass(*lockjudge_rows, *lockjudge_rows, 0), void(), 0LL);
int lockjudge_cell(long);

template <class LockjudgeCell>
LockjudgeGrid<LockjudgeCell> lockjudge_grid(int lockjudge_side, const char* lockjudge_digits) {
    LockjudgeGrid<LockjudgeCell> lockjudge_rows(lockjudge_side, ::std::vector<LockjudgeCell>(lockjudge_side));
    for (auto& lockjudge_row : lockjudge_rows) {
        for (auto& lockjudge_value : lockjudge_row) lockjudge_value = *lockjudge_digits++ - '0';
    }
    return lockjudge_rows;
}

template <class LockjudgeCell>
void lockjudge_call(int lockjudge_m, const char* lockjudge_key_digits, int lockjudge_n, const char* lockjudge_lock_digits) {
    auto lockjudge_key = lockjudge_grid<LockjudgeCell>(lockjudge_m, lockjudge_key_digits);
    auto lockjudge_lock = lockjudge_grid<LockjudgeCell>(lockjudge_n, lockjudge_lock_digits);
    lockjudge_start_clock();
    auto lockjudge_answer = lockjudge_pass(lockjudge_key, lockjudge_lock, 0);
    if constexpr (::std::is_convertible_v<decltype(lockjudge_answer), double>) {
        lockjudge_finish(lockjudge_answer, nullptr);
    } else {
        lockjudge_finish(0, typeid(lockjudge_answer).name());
    }
}

[[maybe_unused]] static int lockjudge_never = lockjudge_serve(lockjudge_call<decltype(lockjudge_cell(0))>);
