#include "src/snapshot/lookup.h"

#include "src/engine/accesses.h"
#include "src/engine/frames.h"

#define MAX_FRAMES 256

/* The engine lowers the case of a name this short on the C stack. */
#define LONGEST_NAME 1024

static const zend_op_array *declared_code(const cow_function *function)
{
    const char *method = strstr(function->name, "::");
    const HashTable *table = EG(function_table);
    if (method) {
        const zend_class_entry *ce = zend_hash_str_find_ptr_lc(EG(class_table), function->name,
                                                               (size_t)(method - function->name));
        table = ce ? &ce->function_table : NULL;
    }
    const char *name = method ? method + 2 : function->name;
    const zend_function *found =
        table ? zend_hash_str_find_ptr_lc(table, name, strlen(name)) : NULL;
    return cow_code_of(found);
}

const zend_op_array *cow_code_find(cow_code *code, zend_execute_data *top,
                                   const cow_function *function)
{
    zend_execute_data *frame = top;
    for (int i = 0; i < MAX_FRAMES && (frame = cow_frame_nearest_php(frame)); i++) {
        if (frame->func->op_array.line_start == function->line &&
            cow_code_function(code, frame->func) == function) {
            return &frame->func->op_array;
        }
        frame = frame->prev_execute_data;
    }
    return function->file && strlen(function->name) <= LONGEST_NAME ? declared_code(function)
                                                                    : NULL;
}
