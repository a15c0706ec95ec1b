// The calls that C's glue makes to values.c. The glue includes this inside a function.

// This describes a declared type. The family is `i`, `u`, `f` or `b` for a signed, unsigned, real or bool number,
// `s` for a string, and `c` for a letter.
struct lockjudge_held {
    char family;
    __SIZE_TYPE__ size;
    const char* name;
};

#define LOCKJUDGE_AS(family, type) type: (struct lockjudge_held){family, sizeof(type), #type}
// Any other type fails to compile, and is reported as a wrong signature.
#define LOCKJUDGE_NUMBER(value)                                                                                      \
    _Generic(value, LOCKJUDGE_AS('b', _Bool), LOCKJUDGE_AS((char)-1 < 0 ? 'i' : 'u', char),                          \
             LOCKJUDGE_AS('i', signed char), LOCKJUDGE_AS('i', short), LOCKJUDGE_AS('i', int), LOCKJUDGE_AS('i', long), \
             LOCKJUDGE_AS('i', long long), LOCKJUDGE_AS('u', unsigned char), LOCKJUDGE_AS('u', unsigned short),      \
             LOCKJUDGE_AS('u', unsigned), LOCKJUDGE_AS('u', unsigned long), LOCKJUDGE_AS('u', unsigned long long),   \
             LOCKJUDGE_AS('f', float), LOCKJUDGE_AS('f', double), LOCKJUDGE_AS('f', long double))
#define LOCKJUDGE_TEXT(value)                                                                                        \
    _Generic(value, LOCKJUDGE_AS('c', char), LOCKJUDGE_AS('s', char*), LOCKJUDGE_AS('s', const char*),               \
             LOCKJUDGE_AS('s', unsigned char*), LOCKJUDGE_AS('s', const unsigned char*))
// A row of fixed length, as in `int key[][20]`, is no pointer, and is refused too.
#define LOCKJUDGE_ROW(rows) _Generic(&*(rows), __typeof__(&**(rows))*: *(rows), __typeof__(&**(rows)) const*: *(rows))

// `sent` and `wanted` are the first letter of the problem's scalar type.
void lockjudge_read(const char* parameter, char sent, int depth, struct lockjudge_held held, void* target);
// Gives a length of the array that was read last.
void lockjudge_read_length(const char* parameter, int level, struct lockjudge_held held, void* target);
void lockjudge_write(char wanted, int depth, struct lockjudge_held held, const void* source);
