#include "src/heap/reader.h"

#include "src/engine/frames.h"
#include "src/engine/mapped.h"

/* No request's value has these. Freeing a small block writes a pointer over its header, whose upper
 * half can look like a type, but then nearly always sets one of them too. */
#define NEVER_SET (GC_IMMUTABLE | GC_PERSISTENT | GC_PERSISTENT_LOCAL)

void cow_reader_open(cow_reader *reader)
{
    memset(reader->chunks, 0xff, sizeof reader->chunks);
    reader->first_chunk = cow_mapped_first_chunk();
    if (reader->first_chunk) {
        uintptr_t number = reader->first_chunk / ZEND_MM_CHUNK_SIZE;
        reader->chunks[number % COW_READER_CHUNKS] = number;
    }
    zend_hash_init(&reader->mappings, 0, NULL, NULL, true);
    zend_hash_init(&reader->pages, 0, NULL, NULL, true);
    reader->function = NULL;
    reader->handles = EG(objects_store).object_buckets ? EG(objects_store).top : 0;
    reader->has_checker = cow_mapped_has_checker();
}

void cow_reader_close(cow_reader *reader)
{
    zend_hash_destroy(&reader->mappings);
    zend_hash_destroy(&reader->pages);
}

static void add_mapping(void *mappings, uintptr_t start, size_t size)
{
    for (uintptr_t part = start; part < start + size; part += ZEND_MM_CHUNK_SIZE) {
        zend_hash_index_add_ptr(mappings, part / ZEND_MM_CHUNK_SIZE, (void *)(start + size));
    }
}

static bool is_on_heap(cow_reader *reader, uintptr_t start, size_t size)
{
    if (zend_hash_num_elements(&reader->mappings) == 0) {
        cow_mapped_each(reader->first_chunk, add_mapping, &reader->mappings);
    }
    uintptr_t number = start / ZEND_MM_CHUNK_SIZE;
    uintptr_t end = (uintptr_t)zend_hash_index_find_ptr(&reader->mappings, number);
    if (end / ZEND_MM_CHUNK_SIZE > number) {
        reader->chunks[number % COW_READER_CHUNKS] = number;
    }
    return start < end && size <= end - start;
}

static bool page_is_readable(cow_reader *reader, uintptr_t number)
{
    zval *known = zend_hash_index_lookup(&reader->pages, number);
    if (Z_TYPE_P(known) == IS_NULL) {
        ZVAL_BOOL(known, cow_mapped_page_is_readable(number * COW_MAPPED_PAGE));
    }
    return Z_TYPE_P(known) == IS_TRUE;
}

static bool is_readable(cow_reader *reader, uintptr_t start, size_t size)
{
    do {
        size_t part = MIN(size, COW_MAPPED_PAGE - start % COW_MAPPED_PAGE);
        if (!page_is_readable(reader, start / COW_MAPPED_PAGE) ||
            (reader->has_checker && !cow_mapped_checker_allows(start, part))) {
            return false;
        }
        start += part;
        size -= part;
    } while (size > 0);
    return true;
}

bool cow_read_block_slowly(cow_reader *reader, const void *start, size_t size)
{
    if ((uintptr_t)start % sizeof(void *) != 0) {
        return false;
    }
    return reader->first_chunk ? is_on_heap(reader, (uintptr_t)start, size)
                               : is_readable(reader, (uintptr_t)start, size);
}

bool cow_read_bytes(cow_reader *reader, const void *start, size_t size)
{
    return cow_read_block(reader, start, size) ||
           (reader->first_chunk && (uintptr_t)start % sizeof(void *) == 0 &&
            is_readable(reader, (uintptr_t)start, size));
}

static zend_always_inline bool has_type(const void *value, uint8_t type)
{
    const zend_refcounted *header = value;
    return (GC_TYPE_INFO(header) & (GC_TYPE_MASK | NEVER_SET)) == type && GC_REFCOUNT(header) > 0;
}

size_t cow_read_private_part(cow_reader *reader, const zend_object *object)
{
    size_t size = cow_read_handlers(reader, object) ? (size_t)object->handlers->offset : 0;
    return size > 0 && cow_read_block(reader, (const void *)((uintptr_t)object - size), size) ? size
                                                                                              : 0;
}

/* With `quickly`, only recent chunks are looked in. That makes no call, and so saves no register.
 */
static zend_always_inline bool is_array(cow_reader *reader, const zend_array *array, bool quickly)
{
    if (!(quickly ? cow_is_in_recent_chunk(reader, array, sizeof *array)
                  : cow_read_block(reader, array, sizeof *array)) ||
        !has_type(array, IS_ARRAY) || array->nNumUsed > array->nTableSize ||
        array->nNumOfElements > array->nNumUsed) {
        return false;
    }
    if (HT_FLAGS(array) & HASH_FLAG_UNINITIALIZED) {
        return array->nNumUsed == 0;
    }
    const void *start = (const void *)((uintptr_t)array->arData - cow_hash_bytes(array));
    size_t size = cow_hash_bytes(array) + array->nTableSize * cow_element_size(array);
    return array->nTableMask % 2 == 0 && (quickly ? cow_is_in_recent_chunk(reader, start, size)
                                                  : cow_read_block(reader, start, size));
}

static zend_never_inline zend_array *read_array_slowly(cow_reader *reader, const zend_array *array)
{
    return is_array(reader, array, false) ? (zend_array *)array : NULL;
}

zend_array *cow_read_array(cow_reader *reader, const zend_array *array)
{
    return is_array(reader, array, true) ? (zend_array *)array : read_array_slowly(reader, array);
}

zend_refcounted *cow_read_other(cow_reader *reader, const void *value, uint8_t type)
{
    const zend_string *string = value;
    bool whole = false;
    if (type == IS_STRING) {
        whole = cow_read_block(reader, string, _ZSTR_HEADER_SIZE) && GC_INFO(string) == 0 &&
                ZSTR_LEN(string) < ZSTR_MAX_LEN &&
                cow_read_block(reader, string, _ZSTR_STRUCT_SIZE(ZSTR_LEN(string)));
    } else if (type == IS_REFERENCE || type == IS_RESOURCE) {
        whole = cow_read_block(
            reader, value, type == IS_REFERENCE ? sizeof(zend_reference) : sizeof(zend_resource));
    }
    return whole && has_type(value, type) ? (zend_refcounted *)value : NULL;
}

const zend_string *cow_read_name(cow_reader *reader, const zend_string *name)
{
    return name && cow_read_bytes(reader, name, _ZSTR_HEADER_SIZE) && GC_TYPE(name) == IS_STRING &&
                   ZSTR_LEN(name) < ZSTR_MAX_LEN &&
                   cow_read_bytes(reader, name, _ZSTR_STRUCT_SIZE(ZSTR_LEN(name))) &&
                   ZSTR_VAL(name)[ZSTR_LEN(name)] == '\0'
               ? name
               : NULL;
}

static bool is_list_of(cow_reader *reader, const void *start, uint32_t count, size_t size)
{
    return count == 0 || cow_read_bytes(reader, start, count * size);
}

bool cow_read_table(cow_reader *reader, const zend_array *table)
{
    /* The engine clears the type of an array before it frees the elements. */
    return table && (table == &EG(symbol_table) || cow_read_bytes(reader, table, sizeof *table)) &&
           GC_TYPE(table) == IS_ARRAY && table->nNumUsed <= table->nTableSize &&
           is_list_of(reader, table->arData, table->nNumUsed, cow_element_size(table));
}

static bool is_code(cow_reader *reader, const zend_op_array *code)
{
    if (!cow_read_bytes(reader, code, sizeof *code) || !cow_read_name(reader, code->filename) ||
        !is_list_of(reader, code->opcodes, code->last, sizeof(zend_op)) ||
        !is_list_of(reader, code->literals, code->last_literal, sizeof(zval)) ||
        !is_list_of(reader, code->live_range, code->last_live_range, sizeof(zend_live_range)) ||
        !is_list_of(reader, code->vars, code->last_var, sizeof(zend_string *))) {
        return false;
    }
    for (int i = 0; i < code->last_var; i++) {
        if (!cow_read_name(reader, code->vars[i])) {
            return false;
        }
    }
    return true;
}

bool cow_read_function(cow_reader *reader, const zend_function *function)
{
    if (function && function == reader->function) {
        return true;
    }
    if (!cow_read_bytes(reader, function, sizeof function->common)) {
        return false;
    }
    const zend_string *name = function->common.function_name;
    const zend_class_entry *scope = function->common.scope;
    if ((name && !cow_read_name(reader, name)) ||
        (scope &&
         !(cow_read_bytes(reader, scope, sizeof *scope) && cow_read_name(reader, scope->name))) ||
        (function->type != ZEND_INTERNAL_FUNCTION && !is_code(reader, &function->op_array))) {
        return false;
    }
    reader->function = function;
    return true;
}

bool cow_read_frame(cow_reader *reader, const zend_execute_data *frame)
{
    if (!cow_read_bytes(reader, frame, sizeof *frame) ||
        (frame->func && !cow_read_function(reader, frame->func))) {
        return false;
    }
    const zend_generator *generator = frame->func ? cow_frame_generator(frame) : NULL;
    if (generator && !cow_read_block(reader, generator, sizeof *generator)) {
        return false;
    }
    if (!cow_frame_has_code(frame)) {
        return true;
    }
    const zend_op_array *code = &frame->func->op_array;
    size_t slots = MAX((size_t)(uint32_t)code->last_var + code->T, ZEND_CALL_NUM_ARGS(frame));
    bool astride = cow_frame_has_opline(frame) &&
                   ((uintptr_t)frame->opline - (uintptr_t)code->opcodes) % sizeof(zend_op) != 0;
    return code->last > 0 && !astride &&
           cow_read_items(reader, frame, ZEND_CALL_FRAME_SLOT + slots, sizeof(zval));
}
