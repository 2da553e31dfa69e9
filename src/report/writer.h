/* Where a document goes: into a PHP array, or into a file as JSON. */

#ifndef COW_REPORT_WRITER_H
#define COW_REPORT_WRITER_H

#include "php.h"
#include "zend_smart_str.h"

#define COW_WRITER_DEPTH 8

typedef struct cow_writer cow_writer;

/* `key` is NULL inside a list and for the document itself. */
struct cow_writer {
    void (*open)(cow_writer *writer, const char *key, bool list);
    void (*close)(cow_writer *writer);
    void (*value)(cow_writer *writer, const char *key, zval *value); /* takes the value over */
    HashTable *files; /* collects the names given to cow_write_file(), unless it is NULL */
};

typedef struct {
    cow_writer writer;
    zval *result;
    zend_array *open[COW_WRITER_DEPTH];
    int depth;
} cow_array_writer;

cow_array_writer cow_array_writer_into(zval *result);

/* Holds a few KB in memory at a time. Errors show in ferror(). */
typedef struct {
    cow_writer writer;
    FILE *file;
    smart_str text; /* not yet written */
    char closers[COW_WRITER_DEPTH];
    int depth;
    bool needs_comma;
} cow_json_writer;

cow_json_writer cow_json_writer_into(FILE *file);

static inline void cow_write_map(cow_writer *out, const char *key)
{
    out->open(out, key, false);
}

static inline void cow_write_list(cow_writer *out, const char *key)
{
    out->open(out, key, true);
}

static inline void cow_write_end(cow_writer *out)
{
    out->close(out);
}

void cow_write_bool(cow_writer *out, const char *key, bool value);
void cow_write_count(cow_writer *out, const char *key, uint64_t value);
void cow_write_float(cow_writer *out, const char *key, double value);

/* Each writes null for what is not known. */
void cow_write_text(cow_writer *out, const char *key, const char *text);
void cow_write_count_if(cow_writer *out, const char *key, bool known, uint64_t value);

/* Writes `file` and `line`, which may be NULL and 0. A file with a line is source that readers may
 * show, and gets a checksum in `sources`. */
void cow_write_file(cow_writer *out, const char *file, uint32_t line);

#endif
