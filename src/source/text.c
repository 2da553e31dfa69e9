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
#define LEAST_FOLDED 6

#define ANSWER_BITS 9

typedef struct {
    cow_key question;
    bool spelled;
} answer;

static COW_THREAD answer *answers;

static bool is_word_byte(char byte)
{
    return byte == '_' || (unsigned char)byte >= 0x80 || isalnum((unsigned char)byte);
}

static bool has_word(const char *line, const char *end, const char *word, size_t length)
{
    for (const char *at = line; (at = zend_memnstr(at, word, length, end)); at++) {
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

static bool file_spells(const char *path, uint32_t line, const char *word, size_t length)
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
    bool spelled = line == 1 && at < end && has_word(at, line_end(at, end), word, length);
    pefree(text, true);
    return spelled;
}

bool cow_source_spells(const zend_string *file, uint32_t line, const zval *literal)
{
    char digits[MAX_LENGTH_OF_LONG + 1];
    bool number = Z_TYPE_P(literal) == IS_LONG;
    if (ZSTR_VAL(file)[0] != '/' || (!number && Z_TYPE_P(literal) != IS_STRING)) {
        return false;
    }
    const char *word = number
                           ? zend_print_long_to_buf(digits + sizeof digits - 1, Z_LVAL_P(literal))
                           : Z_STRVAL_P(literal);
    size_t length = number ? strlen(word) : Z_STRLEN_P(literal);
    if (length == 0) {
        return true;
    }
    cow_key question =
        cow_key_add(cow_key_add(line, zend_hash_func(ZSTR_VAL(file), ZSTR_LEN(file))),
                    zend_hash_func(word, length));
    answers = answers ? answers : pecalloc(1U << ANSWER_BITS, sizeof *answers, true);
    answer *known = &answers[(question * COW_KEY_FACTOR) >> (64 - ANSWER_BITS)];
    if (known->question != question) {
        int error = errno;
        *known = (answer){question, file_spells(ZSTR_VAL(file), line, word, length)};
        errno = error;
    }
    return known->spelled;
}

bool cow_source_declares_constant(const zend_string *name)
{
    if (!ZSTR_IS_INTERNED(name)) {
        return false;
    }
    const zend_constant *other;
    ZEND_HASH_REVERSE_FOREACH_PTR(EG(zend_constants), other) {
        if (ZEND_CONSTANT_FLAGS(other) & CONST_PERSISTENT) {
            break;
        }
        if (Z_TYPE(other->value) == IS_STRING &&
            Z_STRLEN(other->value) >= MIN(ZSTR_LEN(name), LEAST_FOLDED) &&
            zend_memnstr(ZSTR_VAL(name), Z_STRVAL(other->value), Z_STRLEN(other->value),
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
