// The calls that C's glue makes to values.c. The glue includes this inside a function.

// Describes a declared type. The family is `i`, `u`, `f` or `b` for a signed, unsigned, real or bool number,
// `s` for a string, `a` for a string in an array of fixed size, and `c` for a letter.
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
#define LOCKJUDGE_BUFFER(value, type) type(*)[]: (struct lockjudge_held){'a', sizeof(value), #type "[]"}
#define LOCKJUDGE_TEXT(value)                                                                                        \
    _Generic(&(value), LOCKJUDGE_BUFFER(value, char), LOCKJUDGE_BUFFER(value, const char),                           \
             LOCKJUDGE_BUFFER(value, unsigned char), LOCKJUDGE_BUFFER(value, const unsigned char), default:          \
    _Generic(value, LOCKJUDGE_AS('c', char), LOCKJUDGE_AS('s', char*), LOCKJUDGE_AS('s', const char*),               \
             LOCKJUDGE_AS('s', unsigned char*), LOCKJUDGE_AS('s', const unsigned char*)))
// Gives the size of a row of fixed width, as in `int key[][20]`, or -1 where the rows are pointers.
#define LOCKJUDGE_ROW_BYTES(rows) _Generic(&*(rows), __typeof__(**(rows))(*)[]: (long long)sizeof *(rows), default: -1)

// `sent` and `wanted` are the first letter of the problem's scalar type.
void lockjudge_read(const char* parameter, char sent, int depth, struct lockjudge_held held, long long row_bytes, void* target);
// Gives a length of the array that was read last.
void lockjudge_read_length(const char* parameter, int level, struct lockjudge_held held, void* target);
void lockjudge_write(char wanted, int depth, struct lockjudge_held held, long long row_bytes, const void* source);
