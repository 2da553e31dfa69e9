#include "src/report/review.h"

#include "src/report/sources.h"
#include "src/report/verdict.h"

static bool shows_source(const char *key)
{
    return strcmp(key, "sites") == 0 || strcmp(key, "derived") == 0 || strcmp(key, "memory") == 0 ||
           strcmp(key, "frames") == 0;
}

/* A `file` is source if the next value is a line. A C frame names a library, and has none. */
static void note_file(cow_review *self, const char *key, const zval *value)
{
    if (self->file) {
        if (Z_TYPE_P(value) == IS_LONG) {
            zend_hash_add_empty_element(&self->files, self->file);
        }
        zend_string_release(self->file);
    }
    bool is_file = Z_TYPE_P(value) == IS_STRING && key && strcmp(key, "file") == 0;
    self->file = is_file ? zend_string_copy(Z_STR_P(value)) : NULL;
}

static void review_open(cow_writer *writer, const char *key, bool list)
{
    cow_review *self = (cow_review *)writer;
    if (self->reading.depth == 1) {
        self->wants_files = shows_source(key);
    }
    cow_reading_open(&self->reading, key);
    self->out->open(self->out, key, list);
}

static void review_value(cow_writer *writer, const char *key, zval *value)
{
    cow_review *self = (cow_review *)writer;
    if (self->wants_files) {
        note_file(self, key, value);
    }
    cow_reading_value(&self->reading, key, value);
    self->out->value(self->out, key, value);
}

static void review_close(cow_writer *writer)
{
    cow_review *self = (cow_review *)writer;
    cow_reading_close(&self->reading);
    if (self->reading.depth == 0) {
        cow_write_sources(self->out, &self->files);
        zend_hash_destroy(&self->files);
        cow_write_verdict(self->out, &self->reading.figures);
    }
    cow_write_end(self->out);
}

cow_writer *cow_review_begin(cow_review *review, cow_writer *out)
{
    *review = (cow_review){
        .writer = {review_open, review_close, review_value},
        .out = out,
        .reading = cow_reading_new(),
    };
    zend_hash_init(&review->files, 0, NULL, NULL, false);
    return &review->writer;
}
