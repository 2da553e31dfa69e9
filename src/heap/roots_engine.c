/* The roots that PHP keeps on the program's behalf. */

#include "src/heap/roots.h"

#include "src/engine/containers.h"

static cow_link engine_link(cow_engine_root root)
{
    return (cow_link){.index = root, .parent = COW_NO_PARENT, .kind = COW_LINK_ENGINE};
}

static void slots(cow_edges *edges, const zval *first, size_t count, cow_engine_root root)
{
    cow_link link = engine_link(root);
    for (size_t i = 0; i < count && cow_edges_spend(edges, 1); i++) {
        cow_edges_slot(edges, &first[i], &link);
    }
}

static void allocated_slots(cow_edges *edges, const zval *first, size_t count, cow_engine_root root)
{
    if (count > 0 && cow_read_items(&edges->reader, first, count, sizeof *first)) {
        slots(edges, first, count, root);
    }
}

/* The handler in force, and those that it replaced. */
static void handlers(cow_edges *edges, const zval *current, const zend_stack *earlier,
                     cow_engine_root root)
{
    slots(edges, current, 1, root);
    allocated_slots(edges, earlier->elements, (size_t)earlier->top, root);
}

static void callback(cow_edges *edges, const cow_callback *function, cow_engine_root root)
{
    cow_link link = engine_link(root);
    if (function->callable) {
        cow_edges_slot(edges, function->callable, &link);
    }
    for (size_t i = 0; i < 2 && function->objects[i]; i++) {
        cow_edges_pointer(edges, (const void *)function->objects[i], *function->objects[i],
                          IS_OBJECT, &link);
    }
    allocated_slots(edges, function->arguments, function->argument_count, root);
}

static void shutdown_functions(cow_edges *edges)
{
    size_t size;
    const zend_array *table = cow_shutdown_functions(&size);
    if (!cow_read_table(&edges->reader, table)) {
        return;
    }
    for (uint32_t i = 0; i < table->nNumUsed && cow_edges_spend(edges, 1); i++) {
        const zval *entry = cow_element_at(table, i);
        if (Z_TYPE_P(entry) == IS_PTR && cow_read_block(&edges->reader, Z_PTR_P(entry), size)) {
            cow_callback function = cow_shutdown_function(Z_PTR_P(entry));
            callback(edges, &function, COW_ROOT_SHUTDOWN_FUNCTION);
        }
    }
}

static void output_handlers(cow_edges *edges)
{
    cow_reader *reader = &edges->reader;
    const php_output_handler *const *stack = OG(handlers).elements;
    size_t count = (size_t)OG(handlers).top;
    if (count == 0 || !cow_read_items(reader, stack, count, sizeof(void *))) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const php_output_handler *handler = stack[i];
        if (!cow_read_block(reader, handler, sizeof *handler)) {
            continue;
        }
        cow_edges_block(edges, handler->buffer.data, handler->buffer.size);
        size_t size;
        const void *own = cow_output_function_of(handler, &size);
        if (cow_read_block(reader, own, size)) {
            cow_callback function = cow_output_function(own);
            callback(edges, &function, COW_ROOT_OUTPUT_HANDLER);
        }
    }
}

void cow_roots_of_engine(cow_edges *edges)
{
    cow_link thrown = engine_link(COW_ROOT_EXCEPTION);
    handlers(edges, &EG(user_error_handler), &EG(user_error_handlers), COW_ROOT_ERROR_HANDLER);
    handlers(edges, &EG(user_exception_handler), &EG(user_exception_handlers),
             COW_ROOT_EXCEPTION_HANDLER);
    shutdown_functions(edges);
    output_handlers(edges);
    slots(edges, PG(http_globals), sizeof PG(http_globals) / sizeof(zval), COW_ROOT_REQUEST_INPUT);
    cow_edges_pointer(edges, (const void *)&EG(exception), EG(exception), IS_OBJECT, &thrown);
}
