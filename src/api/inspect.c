/* The functions that look at values. They work in every mode, traced or not. */

#include "src/holders/inspection.h"
#include "src/holders/path.h"
#include "src/engine/frames.h"
#include "src/engine/operands.h"
#include "src/engine/sizes.h"
#include "src/heap/reader.h"
#include "src/observe/listeners.h"
#include "src/observe/status.h"
#include "src/report/inspection.h"

typedef struct {
    cow_reader reader;
    zend_execute_data *frame;
    zval *slot;           /* NULL once a part of the path is not there */
    bool in_shared_array; /* a write would first copy an array around it, and so share it */
} lookup;

static zval *dereferenced(zval *slot)
{
    return Z_ISREF_P(slot) ? Z_REFVAL_P(slot) : slot;
}

/* `slot`, or NULL if it is NULL or points to something that has been freed. */
static zval *checked(lookup *at, zval *slot)
{
    if (slot && Z_ISREF_P(slot) && !cow_read_counted(&at->reader, Z_REF_P(slot), IS_REFERENCE)) {
        return NULL;
    }
    const zval *value = slot ? dereferenced(slot) : NULL;
    bool dead = value && Z_REFCOUNTED_P(value) &&
                !cow_read_counted(&at->reader, Z_COUNTED_P(value), Z_TYPE_P(value));
    return dead ? NULL : slot;
}

static zval *find_variable(zend_execute_data *frame, const cow_path_part *part)
{
    if (zend_binary_strcmp(part->text, part->length, ZEND_STRL("this")) == 0) {
        return Z_TYPE(frame->This) == IS_OBJECT ? &frame->This : NULL;
    }
    return cow_frame_variable(frame, part->text, part->length);
}

static zval *find_element(lookup *at, const zend_array *array, const cow_path_part *part)
{
    if (part->kind == COW_PATH_KEY) {
        return zend_symtable_str_find((zend_array *)array, part->text, part->length);
    }
    zval *key = checked(at, find_variable(at->frame, part));
    return key ? cow_array_element(array, dereferenced(key)) : NULL;
}

static void follow(lookup *at, const cow_path_part *part)
{
    const zval *value = dereferenced(at->slot);
    const zend_property_info *declared;
    if (part->kind == COW_PATH_PROPERTY && Z_TYPE_P(value) == IS_OBJECT) {
        at->slot = checked(at, cow_object_property(Z_OBJ_P(value), part->text, part->length,
                                                   at->frame->func->common.scope, &declared));
        at->in_shared_array = false;
    } else if (part->kind != COW_PATH_PROPERTY && Z_TYPE_P(value) == IS_ARRAY) {
        at->slot = checked(at, find_element(at, Z_ARR_P(value), part));
        bool bound = at->slot && Z_ISREF_P(at->slot) && Z_REFCOUNT_P(at->slot) > 1;
        at->in_shared_array = (at->in_shared_array || cow_is_shared(value)) && !bound;
    } else {
        at->slot = NULL;
    }
}

/* Returns false if the path is malformed. */
static bool look_up(lookup *at, const zend_string *path)
{
    size_t offset = 0;
    for (;;) {
        cow_path_part part = cow_path_next(ZSTR_VAL(path), ZSTR_LEN(path), &offset);
        if (part.kind == COW_PATH_END || part.kind == COW_PATH_INVALID) {
            return part.kind == COW_PATH_END;
        }
        if (part.kind == COW_PATH_VARIABLE) {
            at->slot = at->frame ? checked(at, find_variable(at->frame, &part)) : NULL;
        } else if (at->slot) {
            follow(at, &part);
        }
    }
}

static size_t bytes_of(const zval *value)
{
    if (Z_TYPE_P(value) == IS_STRING) {
        return cow_string_bytes(Z_STRLEN_P(value));
    }
    return Z_TYPE_P(value) == IS_ARRAY ? cow_array_bytes(Z_ARR_P(value)) : 0;
}

static void describe(cow_writer *out, const lookup *at)
{
    const zval *value = dereferenced(at->slot);
    bool reference = value != at->slot;
    bool copyable = Z_TYPE_P(value) == IS_ARRAY || Z_TYPE_P(value) == IS_STRING;
    bool counted = Z_REFCOUNTED_P(value) || Z_TYPE_P(value) == IS_OBJECT;
    cow_inspection inspection = {
        .slot = at->slot,
        .borrowed =
            at->slot == &at->frame->This && !(ZEND_CALL_INFO(at->frame) & ZEND_CALL_RELEASE_THIS),
        .pinned = at->in_shared_array,
        .top = at->frame,
        .exact_oplines = cow_hooks.mode == COW_MODE_FULL,
    };
    cow_inspect(&cow_request_code, &inspection);
    cow_write_map(out, NULL);
    cow_write_text(out, "type", zend_get_type_by_const(Z_TYPE_P(value)));
    cow_write_count_if(out, "refcount", counted, counted ? GC_REFCOUNT(Z_COUNTED_P(value)) : 0);
    cow_write_bool(out, "reference", reference);
    cow_write_count(out, "reference_count", reference ? Z_REFCOUNT_P(at->slot) : 0);
    cow_write_bool(out, "immutable", copyable && !counted);
    cow_write_count(out, "bytes", bytes_of(value));
    cow_write_bool(out, "write_copies", copyable && (at->in_shared_array || cow_is_shared(value)));
    cow_write_inspection(out, &inspection);
    if (Z_TYPE_P(value) == IS_OBJECT) {
        cow_write_inspected_object(out, Z_OBJ_P(value), &inspection);
    }
    cow_write_end(out);
    cow_inspection_free(&inspection);
}

PHP_FUNCTION(cowtrace_inspect)
{
    zend_string *path;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &path) == FAILURE) {
        RETURN_THROWS();
    }
    lookup at = {.frame = cow_frame_nearest_php(execute_data)};
    cow_reader_open(&at.reader);
    bool well_formed = look_up(&at, path);
    cow_reader_close(&at.reader);
    if (!well_formed) {
        zend_argument_value_error(1, "must be a path such as 'rows', 'rows[3]' or 'this->items'");
    } else if (!at.slot) {
        zend_argument_value_error(
            1, "names nothing in the calling code: \"%s\" is not set, or the optimizer removed it",
            ZSTR_VAL(path));
    } else {
        cow_array_writer array = cow_array_writer_into(return_value);
        describe(&array.writer, &at);
    }
}

PHP_FUNCTION(cowtrace_shares)
{
    zval *a;
    zval *b;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "zz", &a, &b) == FAILURE) {
        RETURN_THROWS();
    }
    /* Null, booleans and numbers live in the variable itself. */
    RETURN_BOOL(Z_TYPE_P(a) == Z_TYPE_P(b) && Z_TYPE_P(a) >= IS_STRING && Z_PTR_P(a) == Z_PTR_P(b));
}
