// Writes an answer as JSON for harness.c, without allocating.

static struct {
    FILE* out;
    size_t used;
    bool needs_comma;
    // A batch's answers wait in the buffer, and a signal may come while it drains.
    bool is_batch;
    volatile bool is_draining;
    char buffer[1 << 16];
} json;

static void json_drain(void) {
    json.is_draining = true;
    if (fwrite(json.buffer, 1, json.used, json.out) < json.used || fflush(json.out) != 0) _exit(1);
    json.used = 0;
    json.is_draining = false;
}

static void json_byte(char byte) {
    if (json.used == sizeof json.buffer) json_drain();
    json.buffer[json.used++] = byte;
}

static void json_raw(const char* letters) {
    while (*letters != '\0') json_byte(*letters++);
}

static void json_separate(void) {
    if (json.needs_comma) json_byte(',');
    json.needs_comma = true;
}

static void json_digits(unsigned long long number) {
    char digits[20];
    int count = 0;
    do digits[count++] = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    while (count > 0) json_byte(digits[--count]);
}

void lockjudge_put_bracket(char mark) {
    if (mark == '[') json_separate();
    json_byte(mark);
    json.needs_comma = mark == ']';
}

void lockjudge_put_bool(int value) {
    json_separate();
    json_raw(value ? "true" : "false");
}

void lockjudge_put_integer(int is_negative, unsigned long long magnitude) {
    json_separate();
    if (is_negative) json_byte('-');
    json_digits(magnitude);
}

// `nan` and `inf` are not JSON, so the judge quotes them as a wrong answer.
void lockjudge_put_real(double value) {
    char text[32];
    snprintf(text, sizeof text, "%.17g", value);
    json_separate();
    // A submission may have chosen a locale with a decimal comma.
    for (const char* letter = text; *letter != '\0'; ++letter) json_byte(*letter == ',' ? '.' : *letter);
}

void lockjudge_put_text(const char* letters, size_t length) {
    json_separate();
    if (letters == NULL) {
        json_raw("null");
        return;
    }
    json_byte('"');
    for (const char* letter = letters; letter != letters + length; ++letter) {
        if ((unsigned char)*letter < ' ') {
            json_raw(*letter < 16 ? "\\u000" : "\\u001");
            json_byte("0123456789abcdef"[*letter % 16]);
            continue;
        }
        if (*letter == '"' || *letter == '\\') json_byte('\\');
        json_byte(*letter);
    }
    json_byte('"');
}

void lockjudge_finish(void) {
    json_byte('\n');
    if (!json.is_batch) json_drain();
}
