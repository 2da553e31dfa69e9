/* A breadth-first search of the program's memory for the slots that hold one value. It compares
 * pointers: it takes no reference, calls no handler, and allocates only outside memory_limit. */

#ifndef COW_HOLDERS_SCAN_H
#define COW_HOLDERS_SCAN_H

#include "src/engine/frames.h"
#include "src/heap/edges.h"

typedef struct cow_scan cow_scan;

struct cow_scan {
    cow_edges edges; /* the caller sets `sought` and `stale_oplines` */

    /* Set by the caller. */
    const zval *writer; /* a slot that is neither counted nor entered */
    uint32_t missing;   /* holders still to find */
    /* The link, and those in `links` that lead to it, are ready to be named. */
    void (*found)(cow_scan *scan, const cow_link *link);
    void *context;

    bool held_back; /* arrays and objects were left out, as one may be half emptied */

    /* An object that is sought is entered last, so that the holders found until then are those that
     * would keep it alive without the writer. */
    bool inside;     /* it is being entered now */
    cow_link itself; /* the way to the writer's slot */

    cow_link *links; /* the arrays, objects and resources met, in order */
    uint32_t count;
    uint32_t capacity;
    uint32_t entered; /* how many of them have been looked into */
    HashTable seen;
    uint8_t *seen_objects; /* a bit for each handle */

    const zend_property_info *property; /* the first declared property that held the value */
    bool swept;                         /* that property has been counted in every object */
};

/* Whatever is listed on `scan->edges` in between is counted if it is the value, and else queued. */
void cow_scan_init(cow_scan *scan);
void cow_scan_destroy(cow_scan *scan);

/* Queues an object, unless that has been done. */
void cow_scan_object(cow_scan *scan, zend_object *object, const cow_link *link);

/* If a property held the value and many holders are missing, counts that property of every
 * object at once, which is far cheaper than finding a path to each. Returns whether it did. */
bool cow_scan_siblings(cow_scan *scan);

/* Looks into what is queued now, queueing the next level. */
void cow_scan_level(cow_scan *scan);

/* Looks into everything that can be reached. */
void cow_scan_drain(cow_scan *scan);

/* Looks into the sought object, if it is one, and everything that it leads to. */
void cow_scan_inside(cow_scan *scan);

/* Whether this is the first time that the address is offered. */
bool cow_scan_first_visit(cow_scan *scan, const void *address);

/* Whether it has been offered. */
bool cow_scan_has_visited(const cow_scan *scan, const void *address);

#endif
