#include "src/holders/scan.h"

#include "src/heap/contents.h"

/* 2 MB of links, and at most as much again for the set of those seen. Only the budget limits the
 * search for an object, which the program has asked for. */
#define MAX_LINKS 65536

/* Costs, in units of one look at a slot that holds nothing of interest. */
#define LINK_COST 6
#define SEEN_COST 6
#define FOUND_COST 50

/* With fewer holders missing, each is worth a path of its own. */
#define MANY_HOLDERS 8

bool cow_scan_first_visit(cow_scan *scan, const void *address)
{
    scan->edges.budget -= SEEN_COST;
    return zend_hash_index_add_empty_element(&scan->seen, (uintptr_t)address >> 3) != NULL;
}

bool cow_scan_has_visited(const cow_scan *scan, const void *address)
{
    return zend_hash_index_exists(&scan->seen, (uintptr_t)address >> 3);
}

static void report(cow_scan *scan, cow_link last, uint32_t holders)
{
    scan->missing -= holders;
    scan->edges.done = scan->missing == 0;
    scan->edges.budget -= FOUND_COST;
    for (cow_link *link = &last; link->parent != COW_NO_PARENT; link = &scan->links[link->parent]) {
        cow_link_prepare(&scan->edges.reader, link, scan->links[link->parent].value);
    }
    last.value = NULL;
    scan->found(scan, &last);
}

static zend_never_inline bool make_room(cow_scan *scan)
{
    if (scan->count == MAX_LINKS && GC_TYPE(scan->edges.sought) != IS_OBJECT) {
        scan->edges.cut_short = true;
        return false;
    }
    scan->capacity = MAX(scan->capacity * 4, 64);
    scan->links = safe_perealloc(scan->links, scan->capacity, sizeof *scan->links, 0, true);
    return true;
}

static zend_always_inline bool has_room(cow_scan *scan)
{
    return scan->count < scan->capacity || make_room(scan);
}

static void enqueue(cow_scan *scan, zend_refcounted *value, const cow_link *link)
{
    scan->links[scan->count] = *link;
    scan->links[scan->count++].value = value;
    scan->edges.budget -= LINK_COST;
}

void cow_scan_object(cow_scan *scan, zend_object *object, const cow_link *link)
{
    if (!scan->seen_objects) {
        scan->seen_objects = pecalloc(scan->edges.reader.handles / 8 + 1, 1, true);
    }
    uint8_t *byte = &scan->seen_objects[object->handle / 8];
    uint8_t bit = 1U << (object->handle % 8);
    if (!(*byte & bit) && has_room(scan)) {
        *byte |= bit;
        enqueue(scan, (zend_refcounted *)object, link);
    }
}

static const zend_property_info *property_at(const zend_class_entry *ce, zend_ulong index)
{
    return ce->properties_info_table ? ce->properties_info_table[index] : NULL;
}

/* Notes the first property that holds the value. Returns whether the sweep has counted this one. */
static bool is_swept(cow_scan *scan, const cow_link *link)
{
    const zend_object *object = (const zend_object *)scan->links[link->parent].value;
    const zend_property_info *property = property_at(object->ce, link->index);
    scan->property = scan->property ? scan->property : property;
    return scan->swept && property == scan->property;
}

static zend_never_inline void meet(cow_scan *scan, const cow_link *link, const void *slot,
                                   bool in_reference)
{
    zend_refcounted *value = link->value;
    if (slot == scan->writer) {
        scan->itself = scan->itself.value ? scan->itself : *link;
        return;
    }
    if (value == scan->edges.sought) {
        if (link->kind == COW_LINK_PROPERTY && !in_reference && is_swept(scan, link)) {
            return;
        }
        if (scan->missing > 0 && !link->borrowed && cow_scan_first_visit(scan, slot)) {
            report(scan, *link, 1);
        }
        if (GC_TYPE(value) == IS_OBJECT || GC_TYPE(value) == IS_REFERENCE) {
            return;
        }
    }
    if (GC_TYPE(value) == IS_OBJECT) {
        cow_scan_object(scan, (zend_object *)value, link);
        return;
    }
    if (link->kind == COW_LINK_PROPERTIES) {
        cow_edges_of_properties(&scan->edges, (const zend_array *)value);
        return;
    }
    bool empty = GC_TYPE(value) == IS_ARRAY && zend_hash_num_elements((zend_array *)value) == 0;
    if (GC_TYPE(value) == IS_STRING || empty || link->doubtful ||
        (GC_FLAGS(value) & GC_IMMUTABLE) || !has_room(scan)) {
        return;
    }
    /* A value with one holder can be reached in only one way, and closes no cycle. */
    if ((GC_REFCOUNT(value) == 1 && !in_reference) || cow_scan_first_visit(scan, value)) {
        enqueue(scan, value, link);
    }
}

/* All who are bound to a reference hold its value once, by the name of the first. */
static zend_never_inline void meet_reference(cow_scan *scan, const cow_link *outer)
{
    cow_link link = *outer;
    const zval *slot = &((const zend_reference *)link.value)->val;
    link.value = Z_ISREF_P(slot) ? NULL : cow_edges_value(&scan->edges, slot, &link);
    if (link.value) {
        meet(scan, &link, slot, true);
    }
}

static void visit(cow_edges *edges, const cow_link *link, const void *slot)
{
    cow_scan *scan = (cow_scan *)edges;
    zend_refcounted *value = link->value;
    /* Most of what a long scan meets: an element that is an array with no other holder. */
    if (GC_TYPE(value) == IS_ARRAY && GC_REFCOUNT(value) == 1 && value != edges->sought &&
        (link->kind == COW_LINK_ELEMENT || link->kind == COW_LINK_ENTRY) &&
        scan->count < scan->capacity) {
        if (zend_hash_num_elements((zend_array *)value) > 0) {
            enqueue(scan, value, link);
        }
    } else if (GC_TYPE(value) == IS_REFERENCE && value != edges->sought) {
        meet_reference(scan, link);
    } else {
        meet(scan, link, slot, false);
    }
}

void cow_scan_init(cow_scan *scan)
{
    scan->edges.visit = visit;
    scan->edges.done = scan->missing == 0;
    cow_edges_open(&scan->edges);
    zend_hash_init(&scan->seen, 0, NULL, NULL, true);
}

void cow_scan_destroy(cow_scan *scan)
{
    cow_edges_close(&scan->edges);
    zend_hash_destroy(&scan->seen);
    pefree(scan->links, true);
    pefree(scan->seen_objects, true);
}

static bool is_new_sibling(const cow_scan *scan, const zend_object *object, uint32_t index)
{
    if (!object || index >= (uint32_t)object->ce->default_properties_count ||
        property_at(object->ce, index) != scan->property) {
        return false;
    }
    const zval *slot = &object->properties_table[index];
    return Z_REFCOUNTED_P(slot) && Z_COUNTED_P(slot) == scan->edges.sought &&
           slot != scan->writer && !cow_scan_has_visited(scan, slot);
}

bool cow_scan_siblings(cow_scan *scan)
{
    const cow_reader *reader = &scan->edges.reader;
    if (!scan->property || scan->swept || scan->missing < MANY_HOLDERS ||
        scan->edges.budget < reader->handles / 2) {
        return false;
    }
    uint32_t index = OBJ_PROP_TO_NUM(scan->property->offset);
    uint32_t found = 0;
    for (uint32_t handle = 1; handle < reader->handles && found < scan->missing; handle++) {
        found += is_new_sibling(scan, cow_read_object_at(reader, handle), index);
    }
    scan->edges.budget -= reader->handles / 2;
    scan->swept = true;
    if (found > 0) {
        cow_link link = cow_root(COW_LINK_SIBLINGS, scan->property, NULL);
        link.index = found;
        report(scan, link, found);
    }
    return true;
}

void cow_scan_level(cow_scan *scan)
{
    cow_edges *edges = &scan->edges;
    for (uint32_t end = scan->count; scan->entered < end && cow_edges_spend(edges, 1);) {
        edges->parent = scan->entered++;
        const zend_refcounted *value = scan->links[edges->parent].value;
        if (GC_TYPE(value) == IS_ARRAY && ((const zend_array *)value)->nNumUsed > edges->budget) {
            /* Smaller things may still fit. */
            edges->cut_short = true;
        } else {
            cow_edges_of(edges, value);
        }
    }
}

void cow_scan_drain(cow_scan *scan)
{
    while (scan->entered < scan->count && cow_edges_spend(&scan->edges, 0)) {
        cow_scan_level(scan);
    }
}

void cow_scan_inside(cow_scan *scan)
{
    if (GC_TYPE(scan->edges.sought) == IS_OBJECT) {
        cow_link link = scan->itself.value ? scan->itself : cow_root(COW_LINK_OBJECT, NULL, NULL);
        scan->entered = scan->count;
        scan->inside = true;
        cow_scan_object(scan, (zend_object *)scan->edges.sought, &link);
        cow_scan_drain(scan);
        scan->inside = false;
    }
}
