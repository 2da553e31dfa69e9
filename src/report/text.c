#include "src/report/text.h"

#include "ext/standard/html.h"
#include "ext/standard/php_math.h"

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
        /* Rounded down, so that a share below a threshold never reads as that threshold. */
        smart_str_append_printf(out, "%d%%", (int)(MIN(share, 1) * 100 + 1e-9));
    }
}

/* C0 and C1 controls, and the marks that reorder or break a line. */
static bool acts_on_terminal(unsigned character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

static void add_characters(smart_str *out, const char *text, size_t length, const char *tab)
{
    for (size_t at = 0; at < length;) {
        size_t start = at;
        zend_result status;
        unsigned character =
            php_next_utf8_char((const unsigned char *)text, length, &at, (void *)&status);
        if (character == '\t') {
            smart_str_appends(out, tab);
        } else if (status == SUCCESS && !acts_on_terminal(character)) {
            smart_str_appendl(out, text + start, at - start);
        } else {
            for (; start < at; start++) {
                smart_str_append_printf(out, "\\x%02X", (unsigned char)text[start]);
            }
        }
    }
}

void cow_text_foreign(smart_str *out, const char *text, size_t length)
{
    add_characters(out, text, length, " ");
}

void cow_text_source(smart_str *out, const char *text, size_t length)
{
    add_characters(out, text, length, "    ");
}

size_t cow_text_first_characters(const char *text, size_t length, size_t count)
{
    size_t at = 0;
    for (zend_result status; at < length && count > 0; count--) {
        php_next_utf8_char((const unsigned char *)text, length, &at, (void *)&status);
    }
    return at;
}
