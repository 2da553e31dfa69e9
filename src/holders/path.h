/* Parses a path such as `this->rows[3]['id']`. Depends on nothing, so it can be fuzzed. */

#ifndef COW_HOLDERS_PATH_H
#define COW_HOLDERS_PATH_H

#include <stddef.h>

typedef enum {
    COW_PATH_VARIABLE,     /* the first part: `rows` or `$rows` */
    COW_PATH_PROPERTY,     /* `->name` */
    COW_PATH_KEY,          /* `[3]`, `[id]`, `['id']` or `["id"]`, with no escapes */
    COW_PATH_KEY_VARIABLE, /* `[$i]` */
    COW_PATH_END,
    COW_PATH_INVALID,
} cow_path_kind;

typedef struct {
    cow_path_kind kind;
    const char *text; /* within the path, without its punctuation */
    size_t length;
} cow_path_part;

/* Reads the part at `*offset`, which starts at 0, and moves past it. */
cow_path_part cow_path_next(const char *path, size_t size, size_t *offset);

#endif
