/* Where a document goes: into a PHP array, or through json.h into a file. */

#ifndef COW_REPORT_WRITER_H
#define COW_REPORT_WRITER_H

#include "src/record/memo.h"
#include "src/report/digits.h"
#include "zend_smart_str.h"

#define COW_WRITER_DEPTH 8
#define COW_PIECE_FILES 24

/* Beyond its limit, a writer has room for a key of this length and a number. */
#define COW_WRITER_KEY 64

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

    bool (*begin_piece)(cow_writer *writer, cow_key key); /* may be NULL */
    void (*end_piece)(cow_writer *writer);

    /* A report is mostly small maps of numbers. While `at` is below `limit`, those are put there
     * as JSON, without a call. Each value is followed by a comma. */
    char *at;
    char *limit;
    char closers[COW_WRITER_DEPTH];
    int depth;

    cow_table *files; /* collects the names given to cow_write_file(), unless it is NULL */
    const char *piece_files[COW_PIECE_FILES]; /* those since the latest piece began, if they fit */
    size_t piece_file_count;
};

typedef struct {
    cow_writer writer;
    zval *result;
    zend_array *open[COW_WRITER_DEPTH];
} cow_array_writer;

cow_array_writer cow_array_writer_into(zval *result);

/* These are inline so that the length of a literal key is worked out by the compiler. */

static zend_always_inline cow_writer_key cow_writer_key_of(const char *key)
{
    return (cow_writer_key){key, key ? strlen(key) : 0};
}

static zend_always_inline char *cow_put_key(char *at, cow_writer_key key)
{
    if (!key.text) {
        return at;
    }
    *at = '"';
    return mempcpy(mempcpy(at + 1, key.text, key.length), "\":", 2);
}

static zend_always_inline bool cow_writer_has_room(const cow_writer *out, cow_writer_key key)
{
    return EXPECTED((uintptr_t)out->at < (uintptr_t)out->limit) && key.length <= COW_WRITER_KEY;
}

static zend_always_inline void cow_writer_end_value(cow_writer *out, char *at)
{
    *at = ',';
    out->at = at + 1;
}

static zend_always_inline void cow_put_opening(cow_writer *out, char *at, bool list)
{
    *at = list ? '[' : '{';
    out->at = at + 1;
    out->closers[out->depth++] = list ? ']' : '}';
}

static zend_always_inline void cow_put_closing(cow_writer *out, char *at)
{
    at -= at[-1] == ',';
    *at = out->closers[--out->depth];
    cow_writer_end_value(out, at + 1);
}

static zend_always_inline void cow_write_opening(cow_writer *out, const char *name, bool list)
{
    cow_writer_key key = cow_writer_key_of(name);
    if (cow_writer_has_room(out, key)) {
        cow_put_opening(out, cow_put_key(out->at, key), list);
    } else {
        out->open(out, key, list);
    }
}

static zend_always_inline void cow_write_map(cow_writer *out, const char *key)
{
    cow_write_opening(out, key, false);
}

static zend_always_inline void cow_write_list(cow_writer *out, const char *key)
{
    cow_write_opening(out, key, true);
}

static zend_always_inline void cow_write_end(cow_writer *out)
{
    if (cow_writer_has_room(out, cow_writer_key_of(NULL)) && out->depth > 1) {
        cow_put_closing(out, out->at);
    } else {
        out->close(out);
    }
}

static zend_always_inline char *cow_put_bool(char *at, bool value)
{
    return value ? mempcpy(at, "true", 4) : mempcpy(at, "false", 5);
}

static zend_always_inline void cow_write_bool(cow_writer *out, const char *name, bool value)
{
    cow_writer_key key = cow_writer_key_of(name);
    if (cow_writer_has_room(out, key)) {
        cow_writer_end_value(out, cow_put_bool(cow_put_key(out->at, key), value));
    } else {
        out->flag(out, key, value);
    }
}

static zend_always_inline void cow_write_count(cow_writer *out, const char *name, uint64_t value)
{
    cow_writer_key key = cow_writer_key_of(name);
    value = MIN(value, (uint64_t)ZEND_LONG_MAX);
    if (cow_writer_has_room(out, key)) {
        out->at = cow_put_count(cow_put_key(out->at, key), value);
    } else {
        out->count(out, key, value);
    }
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

void cow_write_float_slowly(cow_writer *out, const char *key, double value);

static zend_always_inline void cow_write_float(cow_writer *out, const char *name, double value)
{
    cow_writer_key key = cow_writer_key_of(name);
    if (cow_writer_has_room(out, key) && cow_is_rounded(value)) {
        out->at = cow_put_rounded(cow_put_key(out->at, key), value);
    } else {
        cow_write_float_slowly(out, name, value);
    }
}

/* Writes `file` and `line`, which may be NULL and 0. A file with a line is source that readers may
 * show, and gets a checksum in `sources`. Its name must be one of cow_code's. */
void cow_write_file(cow_writer *out, const char *file, uint32_t line);

/* Only lists it for that. */
static zend_always_inline void cow_writer_note_source(cow_writer *out, const char *file)
{
    cow_key key = cow_key_add(0, (uintptr_t)file);
    if (out->files && !cow_table_find(out->files, key)) {
        *(const char **)cow_table_add(out->files, key, sizeof file) = file;
    }
}

/* A piece is a row of whole values that a worker writes again in each request. `key`, for its memo,
 * has to cover all that they depend on. Returns
 * false if the piece has been written from the memo. Otherwise write it, and end it if it is to be
 * kept. */
static zend_always_inline bool cow_write_begin_piece(cow_writer *out, cow_key key)
{
    return !out->begin_piece || out->begin_piece(out, key);
}

static zend_always_inline void cow_write_end_piece(cow_writer *out)
{
    if (out->begin_piece) {
        out->end_piece(out);
    }
}

#endif
