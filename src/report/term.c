#include "src/report/term.h"

#include "src/report/english.h"

static const cow_sentence sentences[] = {
#define AS_SENTENCE(name) COW_SAY_PART_##name,
    COW_PARTS(AS_SENTENCE)};

static bool has_more_items(const cow_term *term, size_t offset)
{
    for (cow_part part; cow_term_next(term, &offset, &part);) {
        if (part.kind == COW_PART_AND) {
            return true;
        }
    }
    return false;
}

static void say_part(smart_str *out, const cow_term *term, size_t *offset, cow_part part)
{
    smart_str inner = {0};
    cow_part next;
    if ((part.kind == COW_PART_IN || part.kind == COW_PART_SUSPENDED) &&
        cow_term_next(term, offset, &next)) {
        say_part(&inner, term, offset, next);
        smart_str_0(&inner);
    }
    cow_say(out, sentences[part.kind], COW_TEXT("text", part.text),
            COW_DIGITS("number", part.number), COW_STRING("next", inner.s),
            COW_FLAG("more", part.kind == COW_PART_AND && has_more_items(term, *offset)));
    smart_str_free(&inner);
}

void cow_say_term(smart_str *out, const cow_term *term)
{
    cow_part part;
    for (size_t offset = 0; cow_term_next(term, &offset, &part);) {
        say_part(out, term, &offset, part);
    }
    smart_str_0(out);
}
