#include "src/heap/objects.h"

#include "src/engine/containers.h"
#include "src/engine/frames.h"
#include "src/heap/stack.h"
#include "zend_closures.h"
#include "zend_fibers.h"
#include "zend_interfaces.h"

#define CONTENT_COST 2

/* Returns whether to go on. */
static bool content(cow_edges *edges, const zval *slot)
{
    if (cow_edges_want(edges, slot)) {
        cow_link link = cow_edges_link(edges, COW_LINK_CONTENT, 0);
        cow_edges_slot(edges, slot, &link);
    }
    return cow_edges_spend(edges, CONTENT_COST);
}

static void contents(cow_edges *edges, const zval *slots, size_t used, size_t capacity)
{
    if (used <= capacity && cow_read_items(&edges->reader, slots, capacity, sizeof *slots)) {
        cow_edges_block(edges, slots, capacity * sizeof *slots);
        for (size_t i = 0; i < used && content(edges, &slots[i]); i++) {
        }
    }
}

static void held_object(cow_edges *edges, const void *slot, const zend_object *object)
{
    cow_link link = cow_edges_link(edges, COW_LINK_CONTENT, 0);
    cow_edges_pointer(edges, slot, object, IS_OBJECT, &link);
}

static void array_object_edges(cow_edges *edges, const void *start)
{
    content(edges, start);
}

static void fixed_array_edges(cow_edges *edges, const void *start)
{
    const cow_fixed_array *array = start;
    contents(edges, array->elements, (size_t)array->size, (size_t)array->size);
}

static void list_edges(cow_edges *edges, const void *start)
{
    const cow_linked_list *list = *(const cow_linked_list *const *)start;
    if (!cow_read_block(&edges->reader, list, sizeof *list)) {
        return;
    }
    cow_edges_block(edges, list, sizeof *list);
    cow_chain chain = {0};
    for (const cow_list_node *node = list->head;
         cow_chain_goes_on(&chain, node) && cow_read_block(&edges->reader, node, sizeof *node) &&
         content(edges, &node->data);
         node = node->next) {
        cow_edges_block(edges, node, sizeof *node);
    }
}

static void binary_heap_edges(cow_edges *edges, const void *start)
{
    const cow_binary_heap *heap = *(const cow_binary_heap *const *)start;
    if (cow_read_block(&edges->reader, heap, sizeof *heap)) {
        size_t width = heap->element_size == 2 * sizeof(zval) ? 2 : 1;
        cow_edges_block(edges, heap, sizeof *heap);
        contents(edges, heap->elements, (size_t)heap->count * width, heap->capacity * width);
    }
}

static bool storage_entry(cow_edges *edges, const zval *slot)
{
    if (Z_TYPE_P(slot) != IS_PTR ||
        !cow_read_block(&edges->reader, Z_PTR_P(slot), sizeof(cow_storage_entry))) {
        return cow_edges_spend(edges, 1);
    }
    const cow_storage_entry *entry = Z_PTR_P(slot);
    cow_edges_block(edges, entry, sizeof *entry);
    held_object(edges, entry, entry->object);
    return content(edges, &entry->data);
}

static void table_edges(cow_edges *edges, const zend_array *table,
                        bool (*entry)(cow_edges *, const zval *))
{
    if (cow_read_table(&edges->reader, table)) {
        cow_edges_table_block(edges, table);
        for (uint32_t i = 0; i < table->nNumUsed && entry(edges, cow_element_at(table, i)); i++) {
        }
    }
}

static void storage_edges(cow_edges *edges, const void *start)
{
    table_edges(edges, start, storage_entry);
}

static void weak_map_edges(cow_edges *edges, const void *start)
{
    table_edges(edges, start, content);
}

static const struct {
    size_t size;
    void (*edges)(cow_edges *edges, const void *start);
} containers[] = {
    [COW_CONTAINER_ARRAY] = {sizeof(zval), array_object_edges},
    [COW_CONTAINER_FIXED_ARRAY] = {sizeof(cow_fixed_array), fixed_array_edges},
    [COW_CONTAINER_LIST] = {sizeof(void *), list_edges},
    [COW_CONTAINER_HEAP] = {sizeof(void *), binary_heap_edges},
    [COW_CONTAINER_STORAGE] = {sizeof(zend_array), storage_edges},
    [COW_CONTAINER_WEAK_MAP] = {sizeof(zend_array), weak_map_edges},
};

/* Of any other class nothing is known, so whatever has the shape of a zval is offered to the
 * reader. That finds what iterators and reflection objects wrap. */
static void guessed_edges(cow_edges *edges, const char *start, size_t size)
{
    cow_link link = cow_edges_link(edges, COW_LINK_CONTENT, 0);
    cow_edges_spend(edges, (zend_long)(size / sizeof(zval)));
    for (size_t at = 0; at + sizeof(zval) <= size; at += sizeof(void *)) {
        const zval *slot = (const zval *)(start + at);
        if (cow_edges_want(edges, slot) && slot->u1.v.u.extra == 0) {
            cow_edges_slot(edges, slot, &link);
        }
    }
}

/* Returns the size of what lies before the zend_object. */
static size_t native_edges(cow_edges *edges, const zend_object *object)
{
    size_t size = cow_read_private_part(&edges->reader, object);
    if (size == 0) {
        return 0;
    }
    const char *start = (const char *)object - size;
    cow_container container = cow_container_of(object->ce);
    if (container == COW_CONTAINER_OTHER) {
        guessed_edges(edges, start, size);
    } else if (size >= containers[container].size) {
        containers[container].edges(edges, start);
    }
    return size;
}

static void closure_edges(cow_edges *edges, const cow_closure *closure)
{
    const zend_op_array *code = &closure->function.op_array;
    cow_link link = cow_edges_link(edges, COW_LINK_BOUND, 0);
    cow_edges_pointer(edges, (const void *)&closure->bound, cow_closure_this(closure), IS_OBJECT,
                      &link);
    if (code->type != ZEND_USER_FUNCTION) {
        return;
    }
    if (code->fn_flags & ZEND_ACC_HEAP_RT_CACHE) {
        cow_edges_block(edges, ZEND_MAP_PTR(code->run_time_cache), (size_t)code->cache_size);
    }
    /* A closure made from a named function shares that function's static variables. */
    if (!(code->fn_flags & ZEND_ACC_FAKE_CLOSURE)) {
        link = cow_edges_link(edges, COW_LINK_CAPTURE, 0);
        link.owner = code;
        cow_edges_named(edges, cow_static_variables(code), link);
    }
}

static void generator_edges(cow_edges *edges, const zend_generator *generator)
{
    /* While it yields, a running generator frees its old value before it stores the new one. */
    bool running = (generator->flags & ZEND_GENERATOR_CURRENTLY_RUNNING) != 0;
    const zend_execute_data *frame = generator->execute_data;
    bool whole = frame && cow_read_frame(&edges->reader, frame) && cow_frame_is_php(frame);
    bool yielding = running && whole && cow_frame_opline(frame)->opcode == ZEND_YIELD;
    if (OBJ_FLAGS(&generator->std) & IS_OBJ_DESTRUCTOR_CALLED) {
        return;
    }
    cow_link link = cow_edges_link(edges, COW_LINK_YIELDED, 0);
    const zval *slots[] = {&generator->value, &generator->key, &generator->retval,
                           &generator->values};
    for (size_t i = 0; i < sizeof slots / sizeof(zval *) && !yielding; i++) {
        cow_edges_slot(edges, slots[i], &link);
    }
    /* The generator that it yields from. */
    held_object(edges, (const void *)&generator->node.parent,
                (const zend_object *)generator->node.parent);
    if (whole) {
        cow_stack_of_generator(edges, frame, running);
    }
}

static void fiber_edges(cow_edges *edges, const zend_fiber *fiber)
{
    cow_link link = cow_edges_link(edges, COW_LINK_YIELDED, 0);
    cow_edges_slot(edges, &fiber->result, &link);
    content(edges, &fiber->fci.function_name);
    /* A fiber that has resumed another is on the running stack. */
    if (fiber->context.status == ZEND_FIBER_STATUS_SUSPENDED && !fiber->caller) {
        cow_stack_of_fiber(edges, fiber->execute_data, fiber->stack_bottom);
    }
}

static void lazy_edges(cow_edges *edges, const zend_object *object)
{
    bool initialized;
    const cow_lazy_state *state = cow_lazy_state_of(object, &initialized);
    if (!state || !cow_read_block(&edges->reader, state, sizeof *state)) {
        return;
    }
    cow_edges_block(edges, state, sizeof *state);
    if (initialized) {
        cow_link link = cow_edges_link(edges, COW_LINK_REFERENT, 0);
        cow_edges_pointer(edges, state, state->instance, IS_OBJECT, &link);
    } else {
        content(edges, &state->initializer.callable);
    }
}

static void property_edges(cow_edges *edges, const zend_object *object)
{
    int count = object->ce->default_properties_count;
    cow_link link = cow_edges_link(edges, COW_LINK_PROPERTY, 0);
    cow_edges_spend(edges, count);
    for (int i = 0; i < count; i++) {
        const zval *slot = &object->properties_table[i];
        if (!cow_edges_want(edges, slot)) {
            continue;
        }
        link.index = (zend_ulong)i;
        if (edges->visit_unread) {
            link.value = Z_COUNTED_P(slot);
            edges->visit_unread(edges, &link, slot);
        } else {
            cow_edges_slot(edges, slot, &link);
        }
    }
    if (object->properties) {
        link = cow_edges_link(edges, COW_LINK_PROPERTIES, 0);
        cow_edges_pointer(edges, (const void *)&object->properties, object->properties, IS_ARRAY,
                          &link);
    }
}

void cow_object_edges(cow_edges *edges, const zend_object *object)
{
    zend_class_entry *ce = object->ce;
    size_t before = 0;
    size_t size = sizeof(zend_object) + zend_object_properties_size(ce);
    property_edges(edges, object);
    if (object->handlers == &std_object_handlers) {
        lazy_edges(edges, object);
    } else if (ce == zend_ce_closure) {
        size = sizeof(cow_closure);
        closure_edges(edges, (const cow_closure *)object);
    } else if (ce == zend_ce_generator) {
        size = sizeof(zend_generator);
        generator_edges(edges, (const zend_generator *)object);
    } else if (ce == zend_ce_fiber) {
        size = sizeof(zend_fiber);
        fiber_edges(edges, (const zend_fiber *)object);
    } else if (cow_is_loop_iterator(object)) {
        cow_link link = cow_edges_link(edges, COW_LINK_REFERENT, 0);
        size = sizeof(zend_object_iterator);
        cow_edges_slot(edges, &((const zend_object_iterator *)object)->data, &link);
    } else {
        before = native_edges(edges, object);
    }
    cow_edges_block(edges, (const char *)object - before, before + size);
}
