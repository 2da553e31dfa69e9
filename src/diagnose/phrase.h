/* A short text built on the stack, so that a hook touches none of the program's memory. */

#ifndef COW_DIAGNOSE_PHRASE_H
#define COW_DIAGNOSE_PHRASE_H

#include "php.h"

#define COW_PHRASE_SIZE 200

typedef struct {
    size_t length;
    char text[COW_PHRASE_SIZE];
} cow_phrase;

static inline void cow_phrase_clear(cow_phrase *phrase)
{
    phrase->length = 0;
    phrase->text[0] = '\0';
}

/* Appends as much as fits. */
static inline void cow_phrase_add(cow_phrase *phrase, const char *text)
{
    size_t length = MIN(strlen(text), COW_PHRASE_SIZE - 1 - phrase->length);
    memcpy(phrase->text + phrase->length, text, length);
    phrase->length += length;
    phrase->text[phrase->length] = '\0';
}

static inline void cow_phrase_add3(cow_phrase *phrase, const char *a, const char *b, const char *c)
{
    cow_phrase_add(phrase, a);
    cow_phrase_add(phrase, b);
    cow_phrase_add(phrase, c);
}

static inline void cow_phrase_add_number(cow_phrase *phrase, zend_long number)
{
    char digits[MAX_LENGTH_OF_LONG + 1];
    cow_phrase_add(phrase, zend_print_long_to_buf(digits + sizeof digits - 1, number));
}

/* Whether both say the same, and say something. */
static inline bool cow_phrase_equals(const cow_phrase *a, const char *b)
{
    return a->length > 0 && strcmp(a->text, b) == 0;
}

#endif
