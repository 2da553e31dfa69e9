#include "src/report/writer.h"

void cow_write_float_slowly(cow_writer *out, const char *key, double value)
{
    zval scalar;
    ZVAL_DOUBLE(&scalar, cow_rounded(value));
    out->value(out, key, &scalar);
}

void cow_write_file(cow_writer *out, const char *file, uint32_t line)
{
    if (file && line > 0) {
        cow_writer_note_source(out, file);
        out->piece_files[out->piece_file_count++ % COW_PIECE_FILES] = file;
    }
    cow_write_text(out, "file", file);
    cow_write_count_if(out, "line", line > 0, line);
}

/* Into a PHP array. */

static void array_value(cow_writer *writer, const char *key, zval *value)
{
    cow_array_writer *self = (cow_array_writer *)writer;
    if (writer->depth == 0) {
        ZVAL_COPY_VALUE(self->result, value);
    } else if (key) {
        zend_string *shared = zend_string_init_interned(key, strlen(key), false);
        zend_hash_add_new(self->open[writer->depth - 1], shared, value);
        zend_string_release(shared);
    } else {
        zend_hash_next_index_insert_new(self->open[writer->depth - 1], value);
    }
}

static void array_open(cow_writer *writer, cow_writer_key key, bool list)
{
    cow_array_writer *self = (cow_array_writer *)writer;
    zval array;
    (void)list;
    array_init(&array);
    array_value(writer, key.text, &array);
    self->open[writer->depth++] = Z_ARR(array);
}

static void array_close(cow_writer *writer)
{
    writer->depth--;
}

static void array_count(cow_writer *writer, cow_writer_key key, uint64_t value)
{
    zval scalar;
    ZVAL_LONG(&scalar, (zend_long)value);
    array_value(writer, key.text, &scalar);
}

static void array_text(cow_writer *writer, cow_writer_key key, const char *text)
{
    zval scalar = {0};
    ZVAL_NULL(&scalar);
    if (text) {
        ZVAL_STRING(&scalar, text);
    }
    array_value(writer, key.text, &scalar);
}

static void array_flag(cow_writer *writer, cow_writer_key key, bool value)
{
    zval scalar = {0};
    ZVAL_BOOL(&scalar, value);
    array_value(writer, key.text, &scalar);
}

static void array_indexes(cow_writer *writer, cow_writer_key key, const uint32_t *items,
                          size_t count)
{
    array_open(writer, key, true);
    for (size_t i = 0; i < count; i++) {
        cow_write_count(writer, NULL, items[i]);
    }
    array_close(writer);
}

cow_array_writer cow_array_writer_into(zval *result)
{
    return (cow_array_writer){.writer = {.open = array_open,
                                         .close = array_close,
                                         .count = array_count,
                                         .text = array_text,
                                         .flag = array_flag,
                                         .indexes = array_indexes,
                                         .value = array_value},
                              .result = result};
}
