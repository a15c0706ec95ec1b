// Adds what C needs to the native harness: arguments and answers in whichever types a submission declares.
#include "harness.c"

#include <float.h>

#include "values.h"

static bool is_text(struct lockjudge_held held) { return held.family == 's' || held.family == 'a' || held.family == 'c'; }

static size_t take_length(void) {
    uint32_t length = 0;
    memcpy(&length, lockjudge_take(sizeof length), sizeof length);
    return length;
}

static void store_integer(const char* parameter, long long value, struct lockjudge_held held, void* target);

// A `float` may round a fraction, but nothing may drop it or overflow.
static void store_real(const char* parameter, double value, struct lockjudge_held held, void* target) {
    if (held.family != 'f' && value >= -0x1p63 && value < 0x1p63 && (double)(long long)value == value) {
        store_integer(parameter, (long long)value, held, target);
    } else if (held.family != 'f' || (held.size == sizeof(float) && (value > FLT_MAX || value < -FLT_MAX))) {
        lockjudge_real_misfit(parameter, value, held.name);
    } else if (held.size == sizeof(float)) {
        *(float*)target = (float)value;
    } else if (held.size == sizeof(double)) {
        *(double*)target = value;
    } else {
        *(long double*)target = value;
    }
}

static long double load_real(struct lockjudge_held held, const void* source) {
    if (held.size == sizeof(float)) return *(const float*)source;
    return held.size == sizeof(double) ? *(const double*)source : *(const long double*)source;
}

// Gives the bits of a number of any width, with its sign extended. Every supported processor is little-endian.
static unsigned long long load_integer(struct lockjudge_held held, const void* source) {
    unsigned long long bits = 0;
    memcpy(&bits, source, held.size);
    const unsigned long long sign = held.family == 'i' ? 1ULL << (8 * held.size - 1) : 0;
    return (bits ^ sign) - sign;
}

static void store_integer(const char* parameter, long long value, struct lockjudge_held held, void* target) {
    bool is_same;
    if (held.family == 'f') {
        store_real(parameter, (double)value, held, target);
        is_same = load_real(held, target) == (long double)value;
    } else {
        memcpy(target, &value, held.size);
        is_same = load_integer(held, target) == (unsigned long long)value && (held.family == 'i' || value >= 0)
            && (held.family != 'b' || value <= 1);
    }
    if (!is_same) lockjudge_integer_misfit(parameter, value, held.name);
}

static void read_scalar(const char* parameter, char sent, struct lockjudge_held held, void* target) {
    if (held.family == 's') {
        *(char**)target = lockjudge_take_c_string(parameter);
    } else if (held.family == 'a') {
        char* text = lockjudge_take_c_string(parameter);
        if (strlen(text) >= held.size) lockjudge_length_misfit(parameter, strlen(text), held.name);
        strcpy(target, text);
        free(text);
    } else if (held.family == 'c') {
        const size_t length = take_length();
        if (length != 1) lockjudge_length_misfit(parameter, length, held.name);
        *(char*)target = *lockjudge_take(1);
    } else if (sent == 'd') {
        double value;
        memcpy(&value, lockjudge_take(sizeof value), sizeof value);
        store_real(parameter, value, held, target);
    } else {
        const struct lockjudge_held wire = {'i', sent == 'l' ? 8 : sent == 'i' ? 4 : 1, ""};
        store_integer(parameter, (long long)load_integer(wire, lockjudge_take(wire.size)), held, target);
    }
}

// The row has room for `room` elements, and the spare ones are zeros or empty strings.
static void fill_row(const char* parameter, char sent, struct lockjudge_held held, size_t length, size_t room, char* row) {
    for (size_t place = 0; place < length; ++place) read_scalar(parameter, sent, held, row + place * held.size);
    for (size_t place = length; place < room && held.family == 's'; ++place) ((char**)row)[place] = lockjudge_allocate(1, 1);
}

static char* read_row(const char* parameter, char sent, struct lockjudge_held held, size_t length, size_t least) {
    const size_t room = length > least ? length : least;
    char* row = lockjudge_allocate(room + 1, held.size);
    fill_row(parameter, sent, held, length, room, row);
    return row;
}

static size_t longest_of_next(size_t rows, char sent) {
    const char* const first = unread;
    size_t longest = 0;
    for (size_t row = 0; row < rows; ++row) {
        const size_t length = take_length();
        if (length > longest) longest = length;
        if (sent != 's') lockjudge_take(length * (sent == 'b' ? 1 : sent == 'i' ? 4 : 8));
        for (size_t place = 0; place < length && sent == 's'; ++place) lockjudge_take(take_length());
    }
    unread = first;
    return longest;
}

static size_t lengths[2];

void lockjudge_read(const char* parameter, char sent, int depth, struct lockjudge_held held, long long row_bytes, void* target) {
    if (depth == 0) {
        read_scalar(parameter, sent, held, target);
        return;
    }
    lengths[0] = take_length();
    if (depth == 1) {
        *(void**)target = read_row(parameter, sent, held, lengths[0], 0);
        return;
    }
    // C gets one number of columns, so short rows are padded.
    lengths[1] = longest_of_next(lengths[0], sent);
    if (row_bytes >= 0) {
        const size_t width = (size_t)row_bytes / held.size;
        if (lengths[1] > width) lockjudge_length_misfit(parameter, lengths[1], "a row of fixed width");
        char* block = *(char**)target = lockjudge_allocate(lengths[0] + 1, (size_t)row_bytes);
        for (size_t row = 0; row < lengths[0]; ++row) fill_row(parameter, sent, held, take_length(), width, block + row * (size_t)row_bytes);
        return;
    }
    char** rows = *(char***)target = lockjudge_allocate(lengths[0] + 1, sizeof *rows);
    for (size_t row = 0; row < lengths[0]; ++row) rows[row] = read_row(parameter, sent, held, take_length(), lengths[1]);
}

void lockjudge_read_length(const char* parameter, int level, struct lockjudge_held held, void* target) {
    store_integer(parameter, (long long)lengths[level], held, target);
}

static void write_scalar(char wanted, struct lockjudge_held held, const void* source) {
    if (is_text(held)) {
        const char* letters = held.family == 's' ? *(const char* const*)source : source;
        lockjudge_put_text(letters, held.family == 'c' ? 1 : letters == NULL ? 0 : strlen(letters));
    } else if (held.family == 'f') {
        lockjudge_put_real((double)load_real(held, source));
    } else {
        const unsigned long long bits = load_integer(held, source);
        const bool is_negative = held.family == 'i' && (long long)bits < 0;
        wanted == 'b' && bits <= 1 ? lockjudge_put_bool(bits == 1) : lockjudge_put_integer(is_negative, is_negative ? 0 - bits : bits);
    }
}

static void write_value(char wanted, int depth, struct lockjudge_held held, long long row_bytes, const void* source) {
    if (depth == 0) {
        write_scalar(wanted, held, source);
        return;
    }
    const bool has_fixed_rows = row_bytes >= 0;
    const size_t length = take_length(), stride = depth == 1 ? held.size : has_fixed_rows ? (size_t)row_bytes : sizeof(void*);
    const char* elements = depth == 1 && has_fixed_rows ? source : *(const char* const*)source;
    if (elements == NULL && length > 0) {
        lockjudge_put_text(NULL, 0);
        return;
    }
    lockjudge_put_bracket('[');
    for (size_t place = 0; place < length; ++place) write_value(wanted, depth - 1, held, row_bytes, elements + place * stride);
    lockjudge_put_bracket(']');
}

void lockjudge_write(char wanted, int depth, struct lockjudge_held held, long long row_bytes, const void* source) {
    if (wanted == 'b' && depth == 0) {
        const unsigned long long bits = held.family == 'f' ? 0 : load_integer(held, source);
        lockjudge_finish_bool(held.family == 'f' ? (double)load_real(held, source) : (double)(long long)bits, NULL);
        return;
    }
    if (depth > 0) lockjudge_ask_lengths();
    write_value(wanted, depth, held, row_bytes, source);
    lockjudge_finish();
}
