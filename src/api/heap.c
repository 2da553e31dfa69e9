/* The function that pictures the heap. */

#include "src/observe/memory.h"
#include "src/report/document.h"
#include "src/report/memory.h"

static void write_heap(zval *result, const cow_memory *now, cow_record *frames)
{
    cow_array_writer array = cow_array_writer_into(result);
    cow_write_map(&array.writer, NULL);
    cow_write_memory(&array.writer, now, frames);
    cow_write_frames(&array.writer, frames);
    cow_write_end(&array.writer);
}

PHP_FUNCTION(cowtrace_heap)
{
    zend_array *namespaces = (zend_array *)&zend_empty_array;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|h", &namespaces) == FAILURE) {
        RETURN_THROWS();
    }
    const zval *name;
    ZEND_HASH_FOREACH_VAL(namespaces, name) {
        if (Z_TYPE_P(name) != IS_STRING) {
            zend_argument_type_error(1, "must contain only strings");
            RETURN_THROWS();
        }
    }
    ZEND_HASH_FOREACH_END();
    cow_memory now = {0};
    cow_record frames = {.options.stack_depth = COW_MAX_STACK_DEPTH};
    cow_memory_now(&now, zend_hash_num_elements(namespaces) > 0 ? namespaces : NULL);
    cow_record_init(&frames);
    write_heap(return_value, &now, &frames);
    cow_record_destroy(&frames);
    cow_memory_clear(&now);
}
