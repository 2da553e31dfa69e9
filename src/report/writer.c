#include "src/report/writer.h"

#include "ext/json/php_json.h"

#define JSON_BUFFER 8192

void cow_write_bool(cow_writer *out, const char *key, bool value)
{
    zval scalar;
    ZVAL_BOOL(&scalar, value);
    out->value(out, key, &scalar);
}

void cow_write_count_if(cow_writer *out, const char *key, bool known, uint64_t value)
{
    zval scalar;
    ZVAL_NULL(&scalar);
    if (known) {
        ZVAL_LONG(&scalar, (zend_long)MIN(value, (uint64_t)ZEND_LONG_MAX));
    }
    out->value(out, key, &scalar);
}

void cow_write_count(cow_writer *out, const char *key, uint64_t value)
{
    cow_write_count_if(out, key, true, value);
}

void cow_write_float(cow_writer *out, const char *key, double value)
{
    zval scalar;
    ZVAL_DOUBLE(&scalar, value);
    out->value(out, key, &scalar);
}

void cow_write_text(cow_writer *out, const char *key, const char *text)
{
    zval scalar;
    ZVAL_NULL(&scalar);
    if (text) {
        ZVAL_STRING(&scalar, text);
    }
    out->value(out, key, &scalar);
}

void cow_write_file(cow_writer *out, const char *file, uint32_t line)
{
    if (out->files && file && line > 0) {
        zend_hash_str_add_empty_element(out->files, file, strlen(file));
    }
    cow_write_text(out, "file", file);
    cow_write_count_if(out, "line", line > 0, line);
}

/* Into a PHP array. */

static void array_value(cow_writer *writer, const char *key, zval *value)
{
    cow_array_writer *self = (cow_array_writer *)writer;
    if (self->depth == 0) {
        ZVAL_COPY_VALUE(self->result, value);
    } else if (key) {
        zend_string *shared = zend_string_init_interned(key, strlen(key), false);
        zend_hash_add_new(self->open[self->depth - 1], shared, value);
        zend_string_release(shared);
    } else {
        zend_hash_next_index_insert_new(self->open[self->depth - 1], value);
    }
}

static void array_open(cow_writer *writer, const char *key, bool list)
{
    cow_array_writer *self = (cow_array_writer *)writer;
    zval array;
    (void)list;
    array_init(&array);
    array_value(writer, key, &array);
    self->open[self->depth++] = Z_ARR(array);
}

static void array_close(cow_writer *writer)
{
    ((cow_array_writer *)writer)->depth--;
}

cow_array_writer cow_array_writer_into(zval *result)
{
    return (cow_array_writer){.writer = {array_open, array_close, array_value, NULL},
                              .result = result};
}

/* Into a file. */

static void json_flush(cow_json_writer *self)
{
    (void)fwrite(ZSTR_VAL(self->text.s), 1, ZSTR_LEN(self->text.s), self->file);
    ZSTR_LEN(self->text.s) = 0;
}

static void json_lead(cow_json_writer *self, const char *key)
{
    if (self->needs_comma) {
        smart_str_appendc(&self->text, ',');
    }
    if (key) {
        size_t length = strlen(key);
        char *room = smart_str_extend(&self->text, length + 3);
        room[0] = room[length + 1] = '"';
        room[length + 2] = ':';
        memcpy(room + 1, key, length); // NOLINT(bugprone-not-null-terminated-result)
    }
}

static void json_value(cow_writer *writer, const char *key, zval *value)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    json_lead(self, key);
    php_json_encode_ex(&self->text, value,
                       PHP_JSON_INVALID_UTF8_SUBSTITUTE | PHP_JSON_UNESCAPED_SLASHES |
                           PHP_JSON_PRESERVE_ZERO_FRACTION,
                       1);
    self->needs_comma = true;
    zval_ptr_dtor_nogc(value);
}

static void json_open(cow_writer *writer, const char *key, bool list)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    json_lead(self, key);
    smart_str_appendc(&self->text, list ? '[' : '{');
    self->closers[self->depth++] = list ? ']' : '}';
    self->needs_comma = false;
}

static void json_close(cow_writer *writer)
{
    cow_json_writer *self = (cow_json_writer *)writer;
    smart_str_appendc(&self->text, self->closers[--self->depth]);
    self->needs_comma = true;
    if (self->depth == 0) {
        smart_str_appendc(&self->text, '\n');
        json_flush(self);
        smart_str_free(&self->text);
    } else if (ZSTR_LEN(self->text.s) > JSON_BUFFER) {
        json_flush(self);
    }
}

cow_json_writer cow_json_writer_into(FILE *file)
{
    return (cow_json_writer){.writer = {json_open, json_close, json_value, NULL}, .file = file};
}
