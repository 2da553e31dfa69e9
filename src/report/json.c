#include "src/report/json.h"

#include "ext/json/php_json.h"

#define BUFFER_SIZE ((size_t)96 << 10)

/* A key's punctuation, a number, and what put_plain() needs beyond twice its text. */
#define SPARE 64

#define LONGEST_PLAIN_TEXT 8192

/* The last byte stays, as it may be a comma too many. */
static zend_never_inline void flush(cow_json_writer *self)
{
    (void)fwrite(self->buffer, 1, (size_t)(self->at - self->buffer) - 1, self->file);
    self->buffer[0] = self->at[-1];
    self->at = self->buffer + 1;
}

/* Writes the key, and returns where a value of this size can go. */
static zend_always_inline char *begin(cow_json_writer *self, cow_writer_key key, size_t size)
{
    if (UNEXPECTED((size_t)(self->at - self->buffer) + key.length + size > BUFFER_SIZE - SPARE)) {
        flush(self);
    }
    char *at = self->at;
    if (key.text) {
        *at++ = '"';
        at = mempcpy(at, key.text, key.length);
        at = mempcpy(at, "\":", 2);
    }
    return at;
}

static zend_always_inline void end(cow_json_writer *self, char *at)
{
    *at = ',';
    self->at = at + 1;
}

static zend_always_inline char *put_digits(char *at, uint64_t value, size_t count)
{
    for (size_t i = count; i-- > 0; value /= 10) {
        at[i] = (char)('0' + value % 10);
    }
    return at + count;
}

static zend_always_inline char *put_number(char *at, uint64_t value)
{
    if (value < 100) {
        return value < 10 ? put_digits(at, value, 1) : put_digits(at, value, 2);
    }
    if (value < 1000) {
        return put_digits(at, value, 3);
    }
    size_t count = 4;
    for (uint64_t rest = value / 10000; rest > 0; rest /= 10) {
        count++;
    }
    return put_digits(at, value, count);
}

static void json_count(cow_writer *writer, cow_writer_key key, uint64_t value)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    end(self, put_number(begin(self, key, 0), value));
}

static void json_flag(cow_writer *writer, cow_writer_key key, bool value)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    char *at = begin(self, key, 0);
    end(self, value ? mempcpy(at, "true", 4) : mempcpy(at, "false", 5));
}

/* Takes the value over. */
static void encode(cow_json_writer *self, cow_writer_key key, zval *value)
{
    smart_str text = {0};
    php_json_encode_ex(&text, value,
                       PHP_JSON_INVALID_UTF8_SUBSTITUTE | PHP_JSON_UNESCAPED_SLASHES |
                           PHP_JSON_PRESERVE_ZERO_FRACTION,
                       1);
    for (size_t done = 0, part; done < ZSTR_LEN(text.s); done += part) {
        part = MIN(ZSTR_LEN(text.s) - done, BUFFER_SIZE / 2);
        self->at = mempcpy(begin(self, key, part), ZSTR_VAL(text.s) + done, part);
        key = cow_writer_key_of(NULL);
    }
    end(self, self->at);
    smart_str_free(&text);
    zval_ptr_dtor_nogc(value);
}

typedef signed char bytes __attribute__((vector_size(16)));

/* How many bytes come before the first control character, quote, backslash or non-ASCII byte. */
static zend_always_inline size_t plain_bytes(bytes some)
{
    bytes special = (some < ' ') | (some == '"') | (some == '\\');
    uint64_t halves[2];
    memcpy(halves, &special, sizeof halves);
    if ((halves[0] | halves[1]) == 0) {
        return sizeof some;
    }
#ifdef WORDS_BIGENDIAN
    return (size_t)(halves[0] ? __builtin_clzll(halves[0]) : 64 + __builtin_clzll(halves[1])) / 8;
#else
    return (size_t)(halves[0] ? __builtin_ctzll(halves[0]) : 64 + __builtin_ctzll(halves[1])) / 8;
#endif
}

/* Returns NULL for a text that needs more than its backslashes doubled. */
static char *put_plain(char *at, const char *text, size_t length)
{
    /* Its copy can be read past the end, and stays ahead of what is written. */
    char *from = memcpy(at + length + sizeof(bytes), text, length);
    const char *last = from + length;
    memset(from + length, 0, sizeof(bytes));
    while (true) {
        bytes some;
        memcpy(&some, from, sizeof some);
        memcpy(at, &some, sizeof some);
        size_t plain = plain_bytes(some);
        at += plain;
        from += plain;
        if (plain < sizeof some) {
            if (*from != '\\') {
                return from == last ? at : NULL;
            }
            at = mempcpy(at, "\\\\", 2);
            from++;
        }
    }
}

static bool write_plain(cow_json_writer *self, cow_writer_key key, const char *text, size_t length)
{
    if (length > LONGEST_PLAIN_TEXT) {
        return false;
    }
    char *at = begin(self, key, 2 * length);
    *at = '"';
    if ((at = put_plain(at + 1, text, length))) {
        *at = '"';
        end(self, at + 1);
    }
    return at != NULL;
}

static void json_text(cow_writer *writer, cow_writer_key key, const char *text)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    if (!text) {
        end(self, mempcpy(begin(self, key, 0), "null", 4));
    } else if (!write_plain(self, key, text, strlen(text))) {
        zval value;
        ZVAL_STRING(&value, text);
        encode(self, key, &value);
    }
}

static bool write_rounded(cow_json_writer *self, cow_writer_key key, double value)
{
    if (!(value >= 0 && value < COW_ROUNDED_BELOW)) {
        return false;
    }
    uint64_t units = (uint64_t)(int64_t)(value * COW_DECIMALS_FACTOR + 0.5);
    char *at = put_number(begin(self, key, 0), units / (uint64_t)COW_DECIMALS_FACTOR);
    *at++ = '.';
    at = put_digits(at, units, COW_DECIMALS);
    while (at[-1] == '0' && at[-2] != '.') {
        at--;
    }
    end(self, at);
    return true;
}

static void json_value(cow_writer *writer, const char *name, zval *value)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    cow_writer_key key = cow_writer_key_of(name);
    if (Z_TYPE_P(value) == IS_STRING &&
        write_plain(self, key, Z_STRVAL_P(value), Z_STRLEN_P(value))) {
        zval_ptr_dtor_nogc(value);
    } else if (Z_TYPE_P(value) != IS_DOUBLE || !write_rounded(self, key, Z_DVAL_P(value))) {
        encode(self, key, value);
    }
}

static void json_open(cow_writer *writer, cow_writer_key key, bool list)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    if (self->depth == 0) {
        self->at = self->buffer = pemalloc(BUFFER_SIZE, true);
    }
    self->at = begin(self, key, 0);
    *self->at++ = list ? '[' : '{';
    self->closers[self->depth++] = list ? ']' : '}';
}

static void json_close(cow_writer *writer)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    char *at = begin(self, cow_writer_key_of(NULL), 0);
    at -= at[-1] == ',';
    *at++ = self->closers[--self->depth];
    end(self, at);
    if (self->depth == 0) {
        *at = '\n';
        (void)fwrite(self->buffer, 1, (size_t)(self->at - self->buffer), self->file);
        pefree(self->buffer, true);
    }
}

static void json_indexes(cow_writer *writer, cow_writer_key key, const uint32_t *items,
                         size_t count)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    json_open(writer, key, true);
    for (size_t done = 0, part; done < count; done += part) {
        part = MIN(count - done, 256);
        char *at = begin(self, cow_writer_key_of(NULL), part * sizeof "4294967295");
        for (size_t i = done; i < done + part; i++) {
            at = put_number(at, items[i]);
            *at++ = ',';
        }
        self->at = at;
    }
    json_close(writer);
}

cow_json_writer cow_json_writer_into(FILE *file)
{
    (void)setvbuf(file, NULL, _IONBF, 0);
    return (cow_json_writer){.writer = {.open = json_open,
                                        .close = json_close,
                                        .count = json_count,
                                        .text = json_text,
                                        .flag = json_flag,
                                        .indexes = json_indexes,
                                        .value = json_value},
                             .file = file};
}
