#include "src/report/term.h"

#include "src/report/english.h"

static const cow_sentence sentences[] = {
#define AS_SENTENCE(name) COW_SAY_PART_##name,
    COW_PARTS(AS_SENTENCE)};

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
            COW_DIGITS("number", part.number), COW_STRING("next", inner.s));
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

void cow_write_place_name(cow_writer *out, const char *key, const cow_term *term)
{
    smart_str text = {0};
    cow_part part;
    for (size_t offset = 0; cow_term_next(term, &offset, &part) && part.kind != COW_PART_IN &&
                            part.kind != COW_PART_IN_CALLER;) {
        say_part(&text, term, &offset, part);
    }
    zval name;
    ZVAL_NULL(&name);
    if (text.s) {
        ZVAL_STR(&name, smart_str_extract(&text));
    }
    out->value(out, key, &name);
}

static void write_kind(cow_writer *out, cow_part_kind kind)
{
#define AS_NAME(name) #name,
    static const char *const names[] = {COW_PARTS(AS_NAME)};
    char code[sizeof "EXCEPTION_HANDLER" + 8] = {0};
    for (size_t i = 0; names[kind][i] && i + 1 < sizeof code; i++) {
        code[i] = names[kind][i] == '_' ? '-' : (char)(names[kind][i] | 0x20);
    }
    cow_write_text(out, "kind", code);
}

void cow_write_parts(cow_writer *out, const cow_term *term)
{
    cow_part part;
    cow_write_list(out, "parts");
    for (size_t offset = 0; cow_term_next(term, &offset, &part);) {
        cow_write_map(out, NULL);
        write_kind(out, part.kind);
        if (part.text[0]) {
            cow_write_text(out, "text", part.text);
        }
        if (part.kind == COW_PART_ARGUMENT) {
            cow_write_count(out, "position", part.number);
        }
        cow_write_end(out);
    }
    cow_write_end(out);
}
