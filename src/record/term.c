#include "src/record/term.h"

/* A part is its kind, its number, and its text with a NUL. */
#define HEAD (1 + sizeof(uint32_t))

#define MALLOC_OVERHEAD 24

bool cow_term_add(cow_term *term, cow_part_kind kind, const char *text, uint32_t number)
{
    size_t length = text ? strlen(text) : 0;
    if (term->size + HEAD + length + 1 > COW_TERM_SIZE) {
        return false;
    }
    char *at = term->bytes + term->size;
    at[0] = (char)kind;
    memcpy(at + 1, &number, sizeof number);
    memcpy(at + HEAD, text ? text : "", length + 1);
    term->size += HEAD + length + 1;
    return true;
}

bool cow_term_add_function(cow_term *term, const char *name)
{
    const char *unnamed = strchr(name, '{');
    if (unnamed) {
        return cow_term_add(term, strcmp(unnamed, "{main}") ? COW_PART_CLOSURE : COW_PART_TOP_LEVEL,
                            NULL, 0);
    }
    const char *separator = strrchr(name, '\\');
    return cow_term_add(term, COW_PART_FUNCTION, separator ? separator + 1 : name, 0);
}

bool cow_term_next(const cow_term *term, size_t *offset, cow_part *part)
{
    if (!term || *offset >= term->size) {
        return false;
    }
    const char *at = term->bytes + *offset;
    *part = (cow_part){.kind = (cow_part_kind)at[0], .text = at + HEAD};
    memcpy(&part->number, at + 1, sizeof part->number);
    *offset += HEAD + strlen(part->text) + 1;
    return true;
}

bool cow_terms_are_equal(const cow_term *a, const cow_term *b)
{
    return a && b && a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

cow_term *cow_term_keep(const cow_term *term)
{
    size_t size = offsetof(cow_term, bytes) + term->size;
    return memcpy(pemalloc(size, true), term, size);
}

size_t cow_term_cost(const cow_term *term)
{
    return term ? term->size + MALLOC_OVERHEAD : 0;
}
