/* The traced program's source files: their checksums in a report, and their lines afterwards.
 *
 * Only regular files inside open_basedir are read, and entries of a phar through PHP's own wrapper,
 * so no PHP code runs. A checksum ignores what editors change unasked: the kind of line ending, a
 * byte order mark, and line ends at the end of the file. */

#ifndef COW_REPORT_SOURCES_H
#define COW_REPORT_SOURCES_H

#include "src/report/writer.h"

/* A file's name less `phar://`. */
const char *cow_source_path(const char *name);

/* Writes `sources` for the files that are the table's keys. Opens no stream of PHP's. */
void cow_write_sources(cow_writer *out, HashTable *files);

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
