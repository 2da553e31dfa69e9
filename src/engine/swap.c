#include "src/engine/swap.h"

zif_handler cow_handler_swap(const char *class_name, const char *name, zif_handler handler)
{
    const HashTable *table = CG(function_table);
    if (*class_name) {
        const zend_class_entry *ce =
            zend_hash_str_find_ptr(CG(class_table), class_name, strlen(class_name));
        table = ce ? &ce->function_table : NULL;
    }
    zend_internal_function *function =
        table ? zend_hash_str_find_ptr(table, name, strlen(name)) : NULL;
    if (!handler || !function || function->type != ZEND_INTERNAL_FUNCTION) {
        return NULL;
    }
    zif_handler original = function->handler;
    function->handler = handler;
    cow_builtin_require_frame(function);
    return original;
}
