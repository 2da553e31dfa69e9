#include "src/diagnose/scan.h"

#include "src/engine/containers.h"
#include "src/engine/sizes.h"
#include "zend_closures.h"
#include "zend_fibers.h"
#include "zend_generators.h"

/* 2 MB of links, and at most as much again for the set of those seen. */
#define MAX_LINKS 65536

/* Costs, in units of one look at a slot that holds nothing of interest. */
#define LINK_COST 6
#define SEEN_COST 6
#define FOUND_COST 50

/* With fewer holders missing, each is worth a path of its own. */
#define MANY_HOLDERS 8

void cow_scan_init(cow_scan *scan)
{
    zend_hash_init(&scan->seen, 0, NULL, NULL, true);
}

void cow_scan_destroy(cow_scan *scan)
{
    zend_hash_destroy(&scan->seen);
    pefree(scan->links, true);
    pefree(scan->seen_objects, true);
}

bool cow_scan_first_visit(cow_scan *scan, const void *address)
{
    scan->budget -= SEEN_COST;
    return zend_hash_index_add_empty_element(&scan->seen, (uintptr_t)address >> 3) != NULL;
}

static void count_holder(cow_scan *scan, const void *slot, const cow_link *link)
{
    if (slot != scan->writer && scan->missing > 0 && cow_scan_first_visit(scan, slot)) {
        scan->missing--;
        scan->budget -= FOUND_COST;
        scan->found(scan, link);
    }
}

static bool has_room(cow_scan *scan)
{
    if (scan->count == MAX_LINKS) {
        scan->cut_short = true;
        return false;
    }
    if (scan->count == scan->capacity) {
        scan->capacity = MAX(scan->capacity * 4, 64);
        scan->links = perealloc(scan->links, scan->capacity * sizeof *scan->links, true);
    }
    return true;
}

static void enqueue(cow_scan *scan, zend_refcounted *value, cow_link link)
{
    link.value = value;
    scan->links[scan->count++] = link;
    scan->budget -= LINK_COST;
}

void cow_scan_object(cow_scan *scan, zend_object *object, cow_link link)
{
    if (!scan->seen_objects) {
        scan->seen_objects = pecalloc(EG(objects_store).top / 8 + 1, 1, true);
    }
    uint8_t *byte = &scan->seen_objects[object->handle / 8];
    uint8_t bit = 1U << (object->handle % 8);
    if (!(*byte & bit) && !(OBJ_FLAGS(object) & IS_OBJ_FREE_CALLED) && has_room(scan)) {
        *byte |= bit;
        enqueue(scan, (zend_refcounted *)object, link);
    }
}

void cow_scan_compare(cow_scan *scan, const zval *slot, cow_link link)
{
    if ((Z_TYPE_P(slot) == IS_ARRAY || Z_TYPE_P(slot) == IS_STRING) &&
        Z_COUNTED_P(slot) == scan->target) {
        count_holder(scan, slot, &link);
    }
}

/* The engine clears the type of an array before it frees the elements. */
static bool is_alive(const zend_array *array)
{
    return GC_TYPE(array) == IS_ARRAY;
}

void cow_scan_slot(cow_scan *scan, const zval *slot, cow_link link)
{
    bool reference = Z_ISREF_P(slot);
    if (reference) {
        slot = Z_REFVAL_P(slot);
    }
    cow_scan_compare(scan, slot, link);
    if (!Z_REFCOUNTED_P(slot) || slot == scan->writer) {
        return;
    }
    if (Z_TYPE_P(slot) == IS_OBJECT) {
        cow_scan_object(scan, Z_OBJ_P(slot), link);
        return;
    }
    if (Z_TYPE_P(slot) != IS_ARRAY || !is_alive(Z_ARR_P(slot)) ||
        zend_hash_num_elements(Z_ARR_P(slot)) == 0 || !has_room(scan)) {
        return;
    }
    /* An array with one holder can be reached in only one way, and closes no cycle. */
    if ((Z_REFCOUNT_P(slot) == 1 && !reference) || cow_scan_first_visit(scan, Z_ARR_P(slot))) {
        enqueue(scan, Z_COUNTED_P(slot), link);
    }
}

/* Whether a slot holds the target or something that could. */
static zend_always_inline bool is_of_interest(const cow_scan *scan, const zval *slot)
{
    return Z_REFCOUNTED_P(slot) &&
           (Z_TYPE_P(slot) != IS_STRING || Z_COUNTED_P(slot) == scan->target);
}

static cow_link child(uint32_t parent, cow_link_kind kind, zend_ulong index)
{
    return (cow_link){.index = index, .parent = parent, .kind = kind};
}

void cow_scan_named(cow_scan *scan, zend_array *table, cow_link link)
{
    if (!table || !is_alive(table) || !cow_scan_spend(scan, table->nNumUsed)) {
        return;
    }
    zval *slot;
    ZEND_HASH_FOREACH_STR_KEY_VAL(table, link.name, slot) {
        /* An indirect entry points to a declared property, which is met in its own slot. */
        if (Z_TYPE_P(slot) != IS_INDIRECT) {
            cow_scan_slot(scan, slot, link);
        }
    }
    ZEND_HASH_FOREACH_END();
}

static void enter_array(cow_scan *scan, const zend_array *array, uint32_t parent)
{
    bool keyed = !(HT_FLAGS(array) & HASH_FLAG_PACKED);
    for (uint32_t i = 0; i < array->nNumUsed && cow_scan_spend(scan, 1); i++) {
        const zval *slot = cow_element_at(array, i);
        const Bucket *bucket = keyed ? (const Bucket *)slot : NULL;
        if (is_of_interest(scan, slot)) {
            cow_link link = child(parent, COW_LINK_ELEMENT, bucket ? bucket->h : i);
            if (bucket && bucket->key) {
                link.kind = COW_LINK_ENTRY;
                link.name = bucket->key;
            }
            cow_scan_slot(scan, slot, link);
        }
        if (bucket && !Z_ISUNDEF_P(slot) && (const void *)bucket->key == scan->target) {
            cow_link link = child(parent, COW_LINK_KEY, 0);
            count_holder(scan, (const void *)&bucket->key, &link);
        }
    }
}

static void enter_closure(cow_scan *scan, zend_object *closure, uint32_t parent)
{
    const zend_function *function = zend_get_closure_method_def(closure);
    /* A closure made from a named function shares that function's static variables. */
    if (function->type == ZEND_USER_FUNCTION &&
        !(function->common.fn_flags & ZEND_ACC_FAKE_CLOSURE)) {
        cow_link link = {.owner = &function->op_array, .parent = parent, .kind = COW_LINK_CAPTURE};
        cow_scan_named(scan, cow_static_variables(&function->op_array), link);
    }
}

static void enter_generator(cow_scan *scan, zend_generator *generator, uint32_t parent)
{
    /* While it yields, a running generator frees its old value before it stores the new one. */
    bool running = (generator->flags & ZEND_GENERATOR_CURRENTLY_RUNNING) != 0;
    bool yielding = running && generator->execute_data &&
                    cow_frame_opline(generator->execute_data)->opcode == ZEND_YIELD;
    if (OBJ_FLAGS(&generator->std) & IS_OBJ_DESTRUCTOR_CALLED) {
        return;
    }
    const zval *slots[] = {&generator->value, &generator->key, &generator->retval,
                           &generator->values};
    for (size_t i = 0; i < sizeof slots / sizeof(zval *) && !yielding; i++) {
        cow_scan_compare(scan, slots[i], child(parent, COW_LINK_YIELDED, 0));
    }
    if (generator->execute_data && !running) {
        cow_scan_slot(scan, &generator->values, child(parent, COW_LINK_YIELDED, 0));
        zend_execute_data *frame = generator->execute_data;
        cow_scan_frames(scan, frame, frame->prev_execute_data, parent);
    }
}

static void enter_fiber(cow_scan *scan, zend_fiber *fiber, uint32_t parent)
{
    cow_scan_compare(scan, &fiber->result, child(parent, COW_LINK_YIELDED, 0));
    /* A fiber that has resumed another is on the running stack. */
    if (fiber->context.status != ZEND_FIBER_STATUS_SUSPENDED || fiber->caller) {
        return;
    }
    cow_scan_frames(scan, fiber->execute_data, fiber->stack_bottom, parent);
}

typedef struct {
    cow_scan *scan;
    uint32_t parent;
} container_visit;

static bool visit_content(void *context, zval *value)
{
    const container_visit *visit = context;
    cow_scan_slot(visit->scan, value, child(visit->parent, COW_LINK_CONTENT, 0));
    return cow_scan_spend(visit->scan, 2);
}

static zend_always_inline bool holds_directly(const cow_scan *scan, const zval *slot)
{
    return Z_REFCOUNTED_P(slot) && Z_COUNTED_P(slot) == scan->target && slot != scan->writer;
}

static const zend_property_info *property_at(const zend_class_entry *ce, int index)
{
    return ce->properties_info_table ? ce->properties_info_table[index] : NULL;
}

bool cow_scan_siblings(cow_scan *scan)
{
    const zend_objects_store *store = &EG(objects_store);
    if (!scan->property || scan->swept || scan->missing < MANY_HOLDERS ||
        scan->budget < store->top / 2) {
        return false;
    }
    int index = (int)OBJ_PROP_TO_NUM(scan->property->offset);
    cow_link link = cow_root(COW_LINK_SIBLINGS, scan->property, NULL);
    uint32_t found = 0;
    for (uint32_t handle = 1; handle < store->top && found < scan->missing; handle++) {
        const zend_object *object = store->object_buckets[handle];
        found +=
            IS_OBJ_VALID(object) && index < object->ce->default_properties_count &&
            property_at(object->ce, index) == scan->property &&
            !(OBJ_FLAGS(object) & IS_OBJ_FREE_CALLED) &&
            holds_directly(scan, &object->properties_table[index]) &&
            !zend_hash_index_exists(&scan->seen, (uintptr_t)&object->properties_table[index] >> 3);
    }
    scan->budget -= store->top / 2;
    scan->swept = true;
    scan->missing -= found;
    link.index = found;
    if (found > 0) {
        scan->found(scan, &link);
    }
    return true;
}

static void enter_property(cow_scan *scan, const zend_object *object, int index, uint32_t parent)
{
    const zval *slot = &object->properties_table[index];
    if (holds_directly(scan, slot)) {
        const zend_property_info *property = property_at(object->ce, index);
        if (scan->swept && property == scan->property) {
            return;
        }
        scan->property = scan->property ? scan->property : property;
    }
    cow_scan_slot(scan, slot, child(parent, COW_LINK_PROPERTY, index));
}

static void enter_object(cow_scan *scan, zend_object *object, uint32_t parent)
{
    const zend_class_entry *ce = object->ce;
    cow_scan_spend(scan, ce->default_properties_count);
    for (int i = 0; i < ce->default_properties_count; i++) {
        if (is_of_interest(scan, &object->properties_table[i])) {
            enter_property(scan, object, i, parent);
        }
    }
    if (object->properties && (const void *)object->properties == scan->target) {
        cow_link link = child(parent, COW_LINK_PROPERTIES, 0);
        count_holder(scan, (const void *)&object->properties, &link);
    }
    cow_scan_named(scan, object->properties, child(parent, COW_LINK_DYNAMIC, 0));

    if (ce == zend_ce_closure) {
        enter_closure(scan, object, parent);
    } else if (ce == zend_ce_generator) {
        enter_generator(scan, (zend_generator *)object, parent);
    } else if (ce == zend_ce_fiber) {
        enter_fiber(scan, (zend_fiber *)object, parent);
    } else {
        cow_container_contents(object, visit_content, &(container_visit){scan, parent});
    }
}

void cow_scan_level(cow_scan *scan)
{
    for (uint32_t end = scan->count; scan->entered < end && cow_scan_spend(scan, 1);) {
        uint32_t index = scan->entered++;
        zend_refcounted *value = scan->links[index].value;
        if (GC_TYPE(value) == IS_OBJECT) {
            enter_object(scan, (zend_object *)value, index);
        } else if (((zend_array *)value)->nNumUsed > scan->budget) {
            /* Smaller things may still fit. */
            scan->cut_short = true;
        } else {
            enter_array(scan, (zend_array *)value, index);
        }
    }
}

void cow_scan_drain(cow_scan *scan)
{
    while (scan->entered < scan->count && cow_scan_spend(scan, 0)) {
        cow_scan_level(scan);
    }
}
