#include "src/source/text.h"

#include "src/engine/compat.h"
#include "src/record/table.h"
#include "zend_constants.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

/* Further into a file, nothing is shown. */
#define MAX_BYTES ((size_t)4 << 20)

/* A constant's value of this length is taken to have been folded into a name that has it. */
#define LEAST_FOLDED 4

#define ANSWER_BITS 9

typedef struct {
    cow_key question;
    bool spelled;
} answer;

typedef struct {
    const char *text;
    size_t length;
    char digits[MAX_LENGTH_OF_LONG + 1];
} word;

static COW_THREAD answer *answers;

static bool is_word_byte(char byte)
{
    return byte == '_' || (unsigned char)byte >= 0x80 || isalnum((unsigned char)byte);
}

static bool has_word(const char *line, const char *end, const char *text, size_t length)
{
    for (const char *at = line; (at = zend_memnstr(at, text, length, end)); at++) {
        if ((at == line || !is_word_byte(at[-1])) &&
            (at + length == end || !is_word_byte(at[length]))) {
            return true;
        }
    }
    return false;
}

/* PHP ends a line at \n, at \r\n and at \r. */
static const char *line_end(const char *at, const char *end)
{
    const char *feed = memchr(at, '\n', (size_t)(end - at));
    feed = feed ? feed : end;
    const char *carriage = memchr(at, '\r', (size_t)(feed - at));
    return carriage && carriage + 1 != feed ? carriage : feed;
}

static bool file_spells(const char *path, uint32_t line, const word *sought)
{
    struct stat facts;
    int file =
        stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0) {
        return false;
    }
    size_t room = MIN((size_t)facts.st_size, MAX_BYTES);
    char *text = pemalloc(room + 1, true);
    ssize_t size = read(file, text, room);
    close(file);
    const char *end = text + MAX(size, 0);
    const char *at = text;
    for (; line > 1 && at < end; line--) {
        at = line_end(at, end) + 1;
    }
    bool spelled =
        line == 1 && at < end && has_word(at, line_end(at, end), sought->text, sought->length);
    pefree(text, true);
    return spelled;
}

/* Returns false for what is no string and no integer. */
static bool word_of(word *made, const zval *value)
{
    if (Z_TYPE_P(value) == IS_LONG) {
        made->text = zend_print_long_to_buf(made->digits + MAX_LENGTH_OF_LONG, Z_LVAL_P(value));
        made->length = strlen(made->text);
    } else if (Z_TYPE_P(value) == IS_STRING) {
        made->text = Z_STRVAL_P(value);
        made->length = Z_STRLEN_P(value);
    }
    return Z_TYPE_P(value) == IS_LONG || Z_TYPE_P(value) == IS_STRING;
}

bool cow_source_spells(const zend_string *file, uint32_t line, const zval *literal)
{
    word sought;
    if (ZSTR_VAL(file)[0] != '/' || !word_of(&sought, literal)) {
        return false;
    }
    if (sought.length == 0) {
        return true;
    }
    cow_key question =
        cow_key_add(cow_key_add(line, zend_hash_func(ZSTR_VAL(file), ZSTR_LEN(file))),
                    zend_hash_func(sought.text, sought.length));
    answers = answers ? answers : pecalloc(1U << ANSWER_BITS, sizeof *answers, true);
    answer *known = &answers[(question * COW_KEY_FACTOR) >> (64 - ANSWER_BITS)];
    if (known->question != question) {
        int error = errno;
        *known = (answer){question, file_spells(ZSTR_VAL(file), line, &sought)};
        errno = error;
    }
    return known->spelled;
}

bool cow_source_declares(const zend_string *name)
{
    if (!ZSTR_IS_INTERNED(name) || isdigit((unsigned char)ZSTR_VAL(name)[0])) {
        return false;
    }
    const zend_constant *other;
    ZEND_HASH_REVERSE_FOREACH_PTR(EG(zend_constants), other) {
        if (ZEND_CONSTANT_FLAGS(other) & CONST_PERSISTENT) {
            break;
        }
        word value;
        if (word_of(&value, &other->value) && value.length >= MIN(ZSTR_LEN(name), LEAST_FOLDED) &&
            value.length > 0 &&
            zend_memnstr(ZSTR_VAL(name), value.text, value.length,
                         ZSTR_VAL(name) + ZSTR_LEN(name))) {
            return false;
        }
    }
    ZEND_HASH_FOREACH_END();
    return true;
}

void cow_source_forget(void)
{
    pefree(answers, true);
    answers = NULL;
}
