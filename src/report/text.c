#include "src/report/text.h"

#include "ext/standard/html.h"
#include "ext/standard/php_math.h"

#include <fcntl.h>
#include <sys/stat.h>

#define SOURCE_WIDTH 160
#define MAX_SOURCE_SIZE (16 << 20)

void cow_text_digits(smart_str *out, double number)
{
    smart_str_append_printf(out, "%.0F", number);
}

void cow_text_count(smart_str *out, double count)
{
    zend_string *digits = _php_math_number_format(count, 0, '.', ',');
    smart_str_append(out, digits);
    zend_string_release(digits);
}

void cow_text_counted(smart_str *out, double count, const char *one, const char *many)
{
    cow_text_count(out, count);
    smart_str_append_printf(out, " %s", count == 1 ? one : many);
}

void cow_text_bytes(smart_str *out, double bytes)
{
    static const char *const units[] = {"B", "KB", "MB", "GB", "TB", "PB"};
    size_t unit = 0;
    for (; bytes >= 1023.95 && unit + 1 < sizeof units / sizeof *units; unit++) {
        bytes /= 1024;
    }
    /* F, unlike f, ignores the program's locale. */
    smart_str_append_printf(out, unit == 0 ? "%.0F %s" : "%.1F %s", bytes, units[unit]);
}

void cow_text_seconds(smart_str *out, double seconds)
{
    if (seconds >= 0.9995) {
        smart_str_append_printf(out, "%.1F s", seconds);
    } else if (seconds >= 0.00005) {
        smart_str_append_printf(out, seconds >= 0.00095 ? "%.0F ms" : "%.1F ms", seconds * 1000);
    } else {
        smart_str_appends(out, "under 0.1 ms");
    }
}

void cow_text_share(smart_str *out, double share)
{
    if (share < 0.01) {
        smart_str_appends(out, "under 1%");
    } else {
        smart_str_append_printf(out, "%.0F%%", MIN(share, 1) * 100);
    }
}

/* C0 and C1 controls, and the marks that reorder or break a line. */
static bool acts_on_terminal(unsigned character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

/* Adds up to `width` characters. Returns whether that was all. */
static bool add_characters(smart_str *out, const char *text, size_t length, size_t width)
{
    size_t at = 0;
    for (; at < length && width > 0; width--) {
        size_t start = at;
        zend_result status;
        unsigned character =
            php_next_utf8_char((const unsigned char *)text, length, &at, (void *)&status);
        if (character == '\t') {
            smart_str_appendc(out, ' ');
        } else if (status == SUCCESS && !acts_on_terminal(character)) {
            smart_str_appendl(out, text + start, at - start);
        } else {
            for (; start < at; start++) {
                smart_str_append_printf(out, "\\x%02X", (unsigned char)text[start]);
            }
        }
    }
    return at >= length;
}

void cow_text_foreign(smart_str *out, const char *text, size_t length)
{
    add_characters(out, text, length, SIZE_MAX);
}

static FILE *open_source(const zend_string *file)
{
    if (strlen(ZSTR_VAL(file)) != ZSTR_LEN(file) || ZSTR_LEN(file) >= MAXPATHLEN - 1 ||
        php_check_open_basedir_ex(ZSTR_VAL(file), 0) != 0) {
        return NULL;
    }
    struct stat status;
    bool plain = stat(ZSTR_VAL(file), &status) == 0 && S_ISREG(status.st_mode) &&
                 status.st_size > 0 && status.st_size <= MAX_SOURCE_SIZE;
    return plain ? fopen(ZSTR_VAL(file), "re") : NULL;
}

bool cow_text_source_line(smart_str *out, const zend_string *file, double line)
{
    FILE *source = file && line >= 1 ? open_source(file) : NULL;
    if (!source) {
        return false;
    }
    char *text = NULL;
    size_t capacity = 0;
    ssize_t length = 0;
    for (uint64_t number = 0; number < (uint64_t)line && length >= 0; number++) {
        length = getline(&text, &capacity, source);
    }
    (void)fclose(source);

    ssize_t start = length > 0 ? (ssize_t)strspn(text, " \t") : 0;
    while (length > start && strchr(" \t\r\n", text[length - 1])) {
        length--;
    }
    if (length > start &&
        !add_characters(out, text + start, (size_t)(length - start), SOURCE_WIDTH)) {
        smart_str_appends(out, "...");
    }
    free(text);
    return length > start;
}
