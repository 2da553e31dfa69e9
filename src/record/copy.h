/* One copy, and the words that the report uses for it. */

#ifndef COW_RECORD_COPY_H
#define COW_RECORD_COPY_H

#include "php.h"

/* Concatenation, substr() and derived values count from this size on. Less is ordinary work. */
#define COW_LARGE 1024

typedef enum {
    COW_ARRAY,
    COW_STRING
} cow_type;

typedef enum {
    COW_WRITE,
    COW_FOREACH,
    COW_REFERENCE,
    COW_BUILTIN,
    COW_OPERATOR,
    COW_REBUILD,
    COW_TEMPORARY,
    COW_ENGINE,
    COW_DERIVED,
} cow_kind;

typedef struct {
    const char *via; /* compared by pointer */
    size_t bytes;
    size_t elements;   /* a string's length */
    uint32_t refcount; /* of the source; 0 where the engine keeps none */
    uint8_t type;      /* cow_type */
    uint8_t kind;      /* cow_kind */
    bool reference;
} cow_copy;

static inline const char *cow_type_name(cow_type type)
{
    return type == COW_ARRAY ? "array" : "string";
}

static inline const char *cow_kind_name(cow_kind kind)
{
    static const char *const names[] = {
        [COW_WRITE] = "write",         [COW_FOREACH] = "foreach",   [COW_REFERENCE] = "reference",
        [COW_BUILTIN] = "builtin",     [COW_OPERATOR] = "operator", [COW_REBUILD] = "rebuild",
        [COW_TEMPORARY] = "temporary", [COW_ENGINE] = "engine",     [COW_DERIVED] = "derived",
    };
    return names[kind];
}

#endif
