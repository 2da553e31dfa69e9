/* The source lines of a saved report, where its files are still as they were traced. */

#ifndef COW_SUMMARY_LINES_H
#define COW_SUMMARY_LINES_H

#include "php.h"

typedef enum {
    COW_SOURCE_SAME,
    COW_SOURCE_CHANGED,
    COW_SOURCE_UNKNOWN, /* the report has no checksum for it */
    COW_SOURCE_MISSING,
} cow_source_state;

const char *cow_source_state_name(cow_source_state state);

typedef struct {
    cow_source_state state;
    uint32_t line_count; /* 0 for a file that is changed or missing */
    char *text;
    uint32_t starts[]; /* of each line in the text, and of the one after the last */
} cow_source_file;

/* The files of one report, each read once, outside memory_limit. */
typedef struct {
    HashTable checksums;
    HashTable files;
    size_t bytes;
} cow_sources;

/* `report` may be any array, and must outlive the sources. */
void cow_sources_init(cow_sources *sources, const zend_array *report);
void cow_sources_destroy(cow_sources *sources);

/* Never NULL. Lasts until the next call. */
const cow_source_file *cow_sources_file(cow_sources *sources, const zend_string *name);

/* A line from 1 to `line_count`, less the white space at its end. No NUL ends it. */
const char *cow_source_line(const cow_source_file *file, uint32_t number, size_t *length);

#endif
