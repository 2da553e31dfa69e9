/* Where a document goes: into a PHP array, or through json.h into a file. */

#ifndef COW_REPORT_WRITER_H
#define COW_REPORT_WRITER_H

#include "php.h"
#include "zend_smart_str.h"

#define COW_WRITER_DEPTH 8

typedef struct cow_writer cow_writer;

/* A key of a map. `text` is NULL inside a list and for the document itself. */
typedef struct {
    const char *text;
    size_t length;
} cow_writer_key;

struct cow_writer {
    void (*open)(cow_writer *writer, cow_writer_key key, bool list);
    void (*close)(cow_writer *writer);
    void (*count)(cow_writer *writer, cow_writer_key key, uint64_t value);
    void (*text)(cow_writer *writer, cow_writer_key key, const char *text); /* NULL for null */
    void (*flag)(cow_writer *writer, cow_writer_key key, bool value);
    void (*indexes)(cow_writer *writer, cow_writer_key key, const uint32_t *items, size_t count);
    void (*value)(cow_writer *writer, const char *key, zval *value); /* takes the value over */

    HashTable *files; /* collects the names given to cow_write_file(), unless it is NULL */
    const char *known_files[256]; /* some of those, by address */
};

typedef struct {
    cow_writer writer;
    zval *result;
    zend_array *open[COW_WRITER_DEPTH];
    int depth;
} cow_array_writer;

cow_array_writer cow_array_writer_into(zval *result);

/* These are inline so that the length of a literal key is worked out by the compiler. */

static zend_always_inline cow_writer_key cow_writer_key_of(const char *key)
{
    return (cow_writer_key){key, key ? strlen(key) : 0};
}

static zend_always_inline void cow_write_map(cow_writer *out, const char *key)
{
    out->open(out, cow_writer_key_of(key), false);
}

static zend_always_inline void cow_write_list(cow_writer *out, const char *key)
{
    out->open(out, cow_writer_key_of(key), true);
}

static zend_always_inline void cow_write_end(cow_writer *out)
{
    out->close(out);
}

static zend_always_inline void cow_write_bool(cow_writer *out, const char *key, bool value)
{
    out->flag(out, cow_writer_key_of(key), value);
}

static zend_always_inline void cow_write_count(cow_writer *out, const char *key, uint64_t value)
{
    out->count(out, cow_writer_key_of(key), MIN(value, (uint64_t)ZEND_LONG_MAX));
}

/* Writes null for NULL. */
static zend_always_inline void cow_write_text(cow_writer *out, const char *key, const char *text)
{
    out->text(out, cow_writer_key_of(key), text);
}

/* Writes null for what is not known. */
static zend_always_inline void cow_write_count_if(cow_writer *out, const char *key, bool known,
                                                  uint64_t value)
{
    if (known) {
        cow_write_count(out, key, value);
    } else {
        cow_write_text(out, key, NULL);
    }
}

static zend_always_inline void cow_write_indexes(cow_writer *out, const char *key,
                                                 const uint32_t *items, size_t count)
{
    out->indexes(out, cow_writer_key_of(key), items, count);
}

/* A value below the first has so many decimal places, the second being ten to that power. */
#define COW_ROUNDED_BELOW 1000.0
#define COW_DECIMALS 12
#define COW_DECIMALS_FACTOR 1e12

void cow_write_float(cow_writer *out, const char *key, double value);

/* Writes `file` and `line`, which may be NULL and 0. A file with a line is source that readers may
 * show, and gets a checksum in `sources`. Its name must last as long as the document is written. */
void cow_write_file(cow_writer *out, const char *file, uint32_t line);

#endif
