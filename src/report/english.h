/* All English that a report holds: one table of sentences, with its rows in english/.
 *
 * A row is `COW_SENTENCE(NAME, "template")`. In a template,
 *
 *   {name}              is the argument of that name;
 *   {name|one|many}     is `one` if the argument is the number 1, and `many` otherwise;
 *   {name?some {text}}  is what follows the mark if the argument is given, and else nothing. A NULL
 *                       or empty text, a false flag and the number 0 are not given;
 *   {name!some {text}}  is the opposite.
 *
 * Other braces stand for themselves, and must come in pairs. What an argument holds is never
 * expanded, and is not made safe for a terminal: the summary does that for each of its lines. */

#ifndef COW_REPORT_ENGLISH_H
#define COW_REPORT_ENGLISH_H

#include "php.h"
#include "src/report/text.h"
#include "zend_smart_str.h"

typedef enum {
#define COW_SENTENCE(name, template) COW_SAY_##name,
#include "src/report/english/all.def"
#undef COW_SENTENCE
} cow_sentence;

typedef struct {
    const char *name; /* NULL ends a list */
    const char *text;
    size_t length; /* of the text; 0 if it ends at a NUL */
    double number;
    void (*format)(smart_str *out, double number); /* NULL for a text or a flag */
} cow_argument;

/* Arguments. COW_TEXT takes a C string and COW_STRING a zend_string; both may be NULL. */
#define COW_TEXT(key, value) ((cow_argument){.name = (key), .text = (value)})
#define COW_STRING(key, value) cow_string_argument(key, value)
#define COW_FLAG(key, value) ((cow_argument){.name = (key), .number = (value) ? 1 : 0})
#define COW_NUMBER(key, value, how)                                                                \
    ((cow_argument){.name = (key), .number = (double)(value), .format = (how)})
#define COW_DIGITS(key, value) COW_NUMBER(key, value, cow_text_digits)
#define COW_COUNT(key, value) COW_NUMBER(key, value, cow_text_count)
#define COW_BYTES(key, value) COW_NUMBER(key, value, cow_text_bytes)
#define COW_SECONDS(key, value) COW_NUMBER(key, value, cow_text_seconds)
#define COW_SHARE(key, value) COW_NUMBER(key, value, cow_text_share)

cow_argument cow_string_argument(const char *name, const zend_string *text);

/* Appends a sentence. `arguments` ends with one that has no name; it may hold more than the
 * sentence uses. */
void cow_say_with(smart_str *out, cow_sentence sentence, const cow_argument *arguments);

/* cow_say(&out, COW_SAY_HELD_BY, COW_TEXT("name", name), COW_COUNT("count", 3)); */
#define cow_say(out, ...) COW_SAY_LIST(out, __VA_ARGS__, (cow_argument){0})
#define COW_SAY_LIST(out, sentence, ...)                                                           \
    cow_say_with(out, sentence, (const cow_argument[]){__VA_ARGS__})

#endif
