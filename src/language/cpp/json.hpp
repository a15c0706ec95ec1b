// Writes an answer as JSON for harness.cpp, without allocating.

#include <charconv>
#include <cstdio>

class JsonWriter {
public:
    // The text goes to `file`, after `prefix`.
    void begin(std::FILE* file, const char* prefix) {
        out = file;
        used = 0;
        needs_comma = false;
        append(prefix);
    }

    void bracket(char mark) {
        if (mark == '[') separate();
        append(mark);
        needs_comma = mark == ']';
    }

    void word(const char* letters) {
        separate();
        append(letters);
    }

    void integer(bool is_negative, unsigned long long magnitude) {
        separate();
        if (is_negative) append('-');
        char* const place = room_for_number();
        used += std::to_chars(place, place + longest_number, magnitude).ptr - place;
    }

    // `nan` and `inf` are not JSON, so the judge quotes them as a wrong answer.
    void real(double number) {
        separate();
        char* const place = room_for_number();
#ifdef __cpp_lib_to_chars
        used += std::to_chars(place, place + longest_number, number).ptr - place;
#else
        used += std::snprintf(place, longest_number, "%.17g", number);
#endif
    }

    void text(const char* letters, std::size_t length) {
        separate();
        append('"');
        for (const char* letter = letters; letter != letters + length; ++letter) {
            if (static_cast<unsigned char>(*letter) < ' ') {
                append(*letter < 16 ? "\\u000" : "\\u001");
                append("0123456789abcdef"[*letter % 16]);
                continue;
            }
            if (*letter == '"' || *letter == '\\') append('\\');
            append(*letter);
        }
        append('"');
    }

    // Ends the line, and says whether all of it was written.
    bool end() {
        append('\n');
        drain();
        return std::fflush(out) == 0 && std::ferror(out) == 0;
    }

private:
    static constexpr std::size_t longest_number = 32;

    void drain() {
        std::fwrite(buffer, 1, used, out);
        used = 0;
    }

    char* room_for_number() {
        if (sizeof buffer - used < longest_number) drain();
        return buffer + used;
    }

    void append(char byte) {
        if (used == sizeof buffer) drain();
        buffer[used++] = byte;
    }

    void append(const char* letters) {
        while (*letters != '\0') append(*letters++);
    }

    void separate() {
        if (needs_comma) append(',');
        needs_comma = true;
    }

    std::FILE* out;
    std::size_t used;
    bool needs_comma;
    // Most answers fit whole, so a crash on a dangling one leaves no half line behind.
    char buffer[1 << 20];
};
