#include "src/engine/containers.h"

#include "ext/spl/spl_array.h"
#include "ext/spl/spl_dllist.h"
#include "ext/spl/spl_fixedarray.h"
#include "ext/spl/spl_observer.h"

/* The leading members of structures that are private to PHP, as in PHP 8.1 to 8.5. */
#define LAYOUTS_ARE_KNOWN (PHP_VERSION_ID < 80600)

typedef struct {
    zend_long size;
    zval *elements;
} fixed_array;

typedef struct list_node {
    struct list_node *previous;
    struct list_node *next;
    zval data;
} list_node;

typedef struct {
    list_node *head;
} linked_list;

typedef struct {
    zend_object *object;
    zval data;
} storage_entry;

static void fixed_array_contents(const fixed_array *array, cow_content_visitor visit, void *context)
{
    for (zend_long i = 0; array->elements && i < array->size; i++) {
        if (!visit(context, &array->elements[i])) {
            return;
        }
    }
}

static void list_contents(const linked_list *list, cow_content_visitor visit, void *context)
{
    list_node *node = list ? list->head : NULL;
    while (node && visit(context, &node->data)) {
        node = node->next;
    }
}

static void storage_contents(HashTable *storage, cow_content_visitor visit, void *context)
{
    storage_entry *entry;
    ZEND_HASH_FOREACH_PTR(storage, entry) {
        if (!visit(context, &entry->data)) {
            return;
        }
    }
    ZEND_HASH_FOREACH_END();
}

static void map_contents(HashTable *map, cow_content_visitor visit, void *context)
{
    zval *value;
    ZEND_HASH_FOREACH_VAL(map, value) {
        if (!visit(context, value)) {
            return;
        }
    }
    ZEND_HASH_FOREACH_END();
}

/* The engine does not export this class, which is final. */
static bool is_weak_map(const zend_class_entry *ce)
{
    return ce->type == ZEND_INTERNAL_CLASS && zend_string_equals_literal(ce->name, "WeakMap");
}

void cow_container_contents(zend_object *object, cow_content_visitor visit, void *context)
{
    if (!LAYOUTS_ARE_KNOWN || object->handlers->offset == 0) {
        return;
    }
    const zend_class_entry *ce = object->ce;
    void *start = (char *)object - object->handlers->offset;
    if (instanceof_function(ce, spl_ce_ArrayObject) ||
        instanceof_function(ce, spl_ce_ArrayIterator)) {
        visit(context, start);
    } else if (instanceof_function(ce, spl_ce_SplFixedArray)) {
        fixed_array_contents(start, visit, context);
    } else if (instanceof_function(ce, spl_ce_SplDoublyLinkedList)) {
        list_contents(*(linked_list **)start, visit, context);
    } else if (instanceof_function(ce, spl_ce_SplObjectStorage)) {
        storage_contents(start, visit, context);
    } else if (is_weak_map(ce)) {
        map_contents(start, visit, context);
    }
}
