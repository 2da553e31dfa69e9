#include "src/engine/footprint.h"

#include "src/engine/sizes.h"
#include "zend_attributes.h"

static size_t of_items(size_t count, size_t size)
{
    return count > 0 ? cow_allocated(count * size) : 0;
}

static size_t of_text(const zend_string *text)
{
    return text && !ZSTR_IS_INTERNED(text) ? cow_string_bytes(ZSTR_LEN(text)) : 0;
}

/* The slots of a table whose header is part of another structure. */
static size_t of_slots(const HashTable *table)
{
    return cow_array_bytes(table) - sizeof *table;
}

static size_t of_attributes(HashTable *attributes)
{
    if (!attributes) {
        return 0;
    }
    size_t bytes = cow_array_bytes(attributes);
    const zend_attribute *attribute;
    ZEND_HASH_FOREACH_PTR(attributes, attribute) {
        bytes += cow_allocated(ZEND_ATTRIBUTE_SIZE(attribute->argc)) + of_text(attribute->name) +
                 of_text(attribute->lcname);
    }
    ZEND_HASH_FOREACH_END();
    return bytes;
}

size_t cow_footprint_of_function(const zend_op_array *code)
{
    /* Opcache's code has no refcount, and a trait's is counted with the trait. */
    if (!code->refcount || (code->fn_flags & ZEND_ACC_TRAIT_CLONE)) {
        return 0;
    }
    size_t parameters = code->num_args + ((code->fn_flags & ZEND_ACC_VARIADIC) != 0) +
                        ((code->fn_flags & ZEND_ACC_HAS_RETURN_TYPE) != 0);
    return cow_allocated(sizeof *code->refcount) +
           cow_allocated(code->last * sizeof(zend_op) + code->last_literal * sizeof(zval)) +
           of_items(code->last_var, sizeof(zend_string *)) +
           of_items(parameters, sizeof(zend_arg_info)) +
           of_items(code->last_live_range, sizeof(zend_live_range)) +
           of_items(code->last_try_catch, sizeof(zend_try_catch_element)) +
           of_items(code->num_dynamic_func_defs, sizeof(zend_op_array *)) +
           of_text(code->doc_comment) + of_attributes(code->attributes);
}

static size_t of_members(const zend_class_entry *ce)
{
    size_t bytes = 0;
    const zend_property_info *property;
    ZEND_HASH_FOREACH_PTR((HashTable *)&ce->properties_info, property) {
        if (property->ce == ce) {
            bytes += of_text(property->doc_comment) + of_attributes(property->attributes);
        }
    }
    ZEND_HASH_FOREACH_END();
    const zend_class_constant *constant;
    ZEND_HASH_FOREACH_PTR((HashTable *)&ce->constants_table, constant) {
        if (constant->ce == ce) {
            bytes += of_text(constant->doc_comment) + of_attributes(constant->attributes);
        }
    }
    ZEND_HASH_FOREACH_END();
    return bytes;
}

size_t cow_footprint_of_class(const zend_class_entry *ce)
{
    size_t statics = of_items(ce->default_static_members_count, sizeof(zval));
    size_t bytes = cow_static_properties(ce) ? statics : 0;
    if (ce->ce_flags & (ZEND_ACC_IMMUTABLE | ZEND_ACC_FILE_CACHED)) {
        return bytes;
    }
#if PHP_VERSION_ID >= 80400
    bytes += of_text(ce->doc_comment);
#else
    bytes += of_text(ce->info.user.doc_comment);
#endif
    return bytes + statics + of_items(ce->default_properties_count, sizeof(zval)) +
           of_items(ce->num_interfaces, sizeof(zend_class_entry *)) +
           of_items(ce->num_traits, sizeof(zend_class_name)) + of_slots(&ce->function_table) +
           of_slots(&ce->properties_info) + of_slots(&ce->constants_table) +
           of_attributes(ce->attributes) + of_members(ce);
}

size_t cow_footprint_of_compiler(void)
{
    size_t bytes = of_slots(&CG(interned_strings));
    for (const zend_arena *arena = CG(arena); arena; arena = arena->prev) {
        bytes += cow_allocated((size_t)(arena->end - (const char *)arena));
    }
    const zend_string *text;
    ZEND_HASH_FOREACH_STR_KEY(&CG(interned_strings), text) {
        bytes += cow_string_bytes(ZSTR_LEN(text));
    }
    ZEND_HASH_FOREACH_END();
    return bytes;
}

size_t cow_footprint_of_stack(void)
{
    size_t bytes = 0;
    for (zend_vm_stack page = EG(vm_stack); page; page = page->prev) {
        bytes += cow_allocated((size_t)((char *)page->end - (char *)page));
    }
    return bytes;
}

size_t cow_footprint_of_tables(void)
{
    size_t constants = EG(zend_constants)->nNumUsed - EG(persistent_constants_count);
    size_t bytes = of_items(EG(objects_store).size, sizeof(zend_object *)) +
                   of_slots(&EG(regular_list)) + of_slots(&EG(weakrefs)) +
                   of_slots(&EG(included_files)) + constants * cow_allocated(sizeof(zend_constant));
    const zend_string *path;
    ZEND_HASH_FOREACH_STR_KEY(&EG(included_files), path) {
        bytes += of_text(path);
    }
    ZEND_HASH_FOREACH_END();
    return bytes;
}
