/* One copy, and the words that the report uses for it. */

#ifndef COW_RECORD_COPY_H
#define COW_RECORD_COPY_H

#include "php.h"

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

/* What the time of some copies of one type depends on. */
typedef struct {
    uint64_t elements;
    uint64_t mapped_bytes; /* in blocks so large that they come fresh from the kernel */
} cow_effort;

static zend_always_inline void cow_effort_add(cow_effort *effort, const cow_copy *copy)
{
    effort->elements += copy->elements;
    if (UNEXPECTED(copy->bytes > ZEND_MM_MAX_LARGE_SIZE)) {
        effort->mapped_bytes += copy->bytes;
    }
}

/* The time to make the copies and later free them. docs/report.md gives the model. */
static inline double cow_effort_seconds(const cow_effort *effort, cow_type type, uint64_t copies,
                                        uint64_t bytes)
{
    /* The unused capacity of an array is not touched. */
    double touched =
        type == COW_ARRAY ? 0.13 * (double)MIN(bytes, effort->elements * 80) : 0.03 * (double)bytes;
    return (25 * (double)copies + touched + 0.8 * (double)effort->mapped_bytes) / 1e9;
}

#endif
