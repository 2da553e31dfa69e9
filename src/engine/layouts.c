#include "src/engine/layouts.h"

#include "src/engine/allocator.h"
#include "src/engine/mapped.h"

/* What each sample is given to hold. As a size, it must be small. */
#define MARK 11

static bool page_map_is_unknown;
static bool any_container_is_unknown;

static bool is_readable(const void *start, size_t size)
{
    uintptr_t first = (uintptr_t)start;
    return first >= COW_MAPPED_PAGE && first % sizeof(void *) == 0 &&
           cow_mapped_page_is_readable(first) && cow_mapped_page_is_readable(first + size - 4) &&
           cow_mapped_checker_allows(first, size);
}

static bool is_mark(const zval *slot)
{
    return is_readable(slot, sizeof *slot) && Z_TYPE_P(slot) == IS_LONG && Z_LVAL_P(slot) == MARK;
}

static bool is_table_of(const void *start, uint32_t count)
{
    const zend_array *table = start;
    return GC_TYPE(table) == IS_ARRAY && table->nNumUsed == count &&
           table->nNumOfElements == count && table->nTableSize == HT_MIN_SIZE;
}

static bool array_is_known(const void *start)
{
    const zval *array = start;
    return Z_TYPE_P(array) == IS_ARRAY && is_readable(Z_ARR_P(array), sizeof(zend_array)) &&
           is_table_of(Z_ARR_P(array), 1);
}

static bool fixed_array_is_known(const void *start)
{
    const cow_fixed_array *array = start;
    return array->size == MARK && is_readable(array->elements, MARK * sizeof(zval)) &&
           Z_TYPE(array->elements[MARK - 1]) == IS_NULL;
}

static bool list_is_known(const void *start)
{
    const cow_linked_list *list = *(const cow_linked_list *const *)start;
    return is_readable(list, sizeof *list) && list->count == 1 && list->head == list->tail &&
           is_readable(list->head, sizeof *list->head) && !list->head->next &&
           is_mark(&list->head->data);
}

static bool heap_is_known(const void *start)
{
    const cow_binary_heap *heap = *(const cow_binary_heap *const *)start;
    return is_readable(heap, sizeof *heap) && heap->count == 1 && heap->capacity >= 1 &&
           heap->element_size == sizeof(zval) && is_mark(heap->elements);
}

static bool storage_is_known(const void *start)
{
    const zend_array *table = start;
    bool whole = GC_TYPE(table) == IS_ARRAY && table->nNumOfElements == 1 &&
                 table->nTableSize == HT_MIN_SIZE && table->nNumUsed <= HT_MIN_SIZE;
    const zval *slot = whole ? cow_element_at(table, table->nNumUsed - 1) : NULL;
    const cow_storage_entry *entry =
        is_readable(slot, sizeof *slot) && Z_TYPE_P(slot) == IS_PTR ? Z_PTR_P(slot) : NULL;
    return is_readable(entry, sizeof *entry) && is_mark(&entry->data);
}

static bool weak_map_is_known(const void *start)
{
    return is_table_of(start, 0);
}

typedef struct {
    cow_container container;
    const char *class_name; /* in lower case, as the next */
    const char *method;     /* that takes the mark, or NULL */
    bool takes_key;         /* an object, before the mark */
    size_t size;            /* of what is read */
    bool (*is_known)(const void *start);
} sample;

static const sample samples[] = {
    {COW_CONTAINER_ARRAY, "arrayobject", "append", false, sizeof(zval), array_is_known},
    {COW_CONTAINER_FIXED_ARRAY, "splfixedarray", "__construct", false, sizeof(cow_fixed_array),
     fixed_array_is_known},
    {COW_CONTAINER_LIST, "spldoublylinkedlist", "push", false, sizeof(void *), list_is_known},
    {COW_CONTAINER_HEAP, "splminheap", "insert", false, sizeof(void *), heap_is_known},
    {COW_CONTAINER_STORAGE, "splobjectstorage", "offsetset", true, sizeof(zend_array),
     storage_is_known},
    {COW_CONTAINER_WEAK_MAP, "weakmap", NULL, false, sizeof(zend_array), weak_map_is_known},
};

/* There is no VM stack yet, so the frame is on the C stack. */
static void give_mark(zend_object *object, zend_function *method, bool takes_key)
{
    zval slots[ZEND_CALL_FRAME_SLOT + 2] = {0};
    zend_execute_data *call = (zend_execute_data *)slots;
    zend_vm_init_call_frame(call, ZEND_CALL_HAS_THIS, method, 1 + takes_key, object);
    zend_object *key = takes_key ? zend_objects_new(zend_standard_class_def) : NULL;
    if (key) {
        key->handlers = &std_object_handlers;
        ZVAL_OBJ(ZEND_CALL_ARG(call, 1), key);
    }
    ZVAL_LONG(ZEND_CALL_ARG(call, 1 + takes_key), MARK);
    zval result;
    ZVAL_NULL(&result);
    EG(current_execute_data) = call;
    method->internal_function.handler(call, &result);
    EG(current_execute_data) = NULL;
    if (key && GC_DELREF(key) == 0) {
        zend_objects_store_del(key);
    }
}

static bool is_known(const sample *each)
{
    zend_class_entry *ce =
        zend_hash_str_find_ptr(CG(class_table), each->class_name, strlen(each->class_name));
    /* disable_classes takes a class's methods, and then its objects hold nothing. */
    if (!ce || zend_hash_num_elements(&ce->function_table) == 0) {
        return true;
    }
    zend_function *method = each->method ? zend_hash_str_find_ptr(&ce->function_table, each->method,
                                                                  strlen(each->method))
                                         : NULL;
    zend_object *object = ce->create_object(ce);
    if (method) {
        give_mark(object, method, each->takes_key);
    }
    size_t before = (size_t)object->handlers->offset;
    bool known = before >= each->size && each->is_known((const char *)object - before);
    OBJ_RELEASE(object);
    return known;
}

static bool page_map_is_known(void)
{
    static const size_t sizes[] = {100, 2 * ZEND_MM_PAGE_SIZE};
    bool known = true;
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        void *block = emalloc(sizes[i]);
        known &= cow_allocator_size_at(zend_mm_get_heap(), block) >= sizes[i];
        efree(block);
    }
    return known;
}

void cow_layouts_check(void)
{
    page_map_is_unknown = is_zend_mm() && !page_map_is_known();

    zend_objects_store store = EG(objects_store);
    zend_objects_store_init(&EG(objects_store), HT_MIN_SIZE);
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
        if (!is_known(&samples[i])) {
            cow_container_distrust(samples[i].container);
            any_container_is_unknown = true;
        }
    }
    zend_objects_store_destroy(&EG(objects_store));
    EG(objects_store) = store;
}

bool cow_layouts_page_map_is_unknown(void)
{
    return page_map_is_unknown;
}

bool cow_layouts_any_container_is_unknown(void)
{
    return any_container_is_unknown;
}
