#include "src/engine/signatures.h"

#define COPYABLE (MAY_BE_ARRAY | MAY_BE_STRING)

static uint32_t types_of(zend_type type)
{
    return ZEND_TYPE_IS_SET(type) ? ZEND_TYPE_PURE_MASK(type) : MAY_BE_ANY;
}

cow_signature cow_signature_of(const zend_internal_function *builtin)
{
    cow_signature signature = {0};
    if (!builtin->arg_info) {
        return signature;
    }
    bool variadic = (builtin->fn_flags & ZEND_ACC_VARIADIC) != 0;
    bool takes_reference = false;
    bool needs_array = false;
    for (uint32_t i = 0; i < builtin->num_args + variadic; i++) {
        zend_type type = builtin->arg_info[i].type;
        bool by_reference = ZEND_ARG_SEND_MODE(&builtin->arg_info[i]) != ZEND_SEND_BY_VAL;
        takes_reference |= by_reference;
        signature.takes_callback |= ZEND_TYPE_IS_SET(type) && (types_of(type) & MAY_BE_CALLABLE);
        /* An optional string is a setting, such as a separator or an encoding. */
        bool setting = i >= builtin->required_num_args && i < builtin->num_args &&
                       !(types_of(type) & MAY_BE_ARRAY);
        if (!by_reference && (types_of(type) & COPYABLE) && !setting) {
            signature.takes_array |= (types_of(type) & MAY_BE_ARRAY) != 0;
            needs_array |= (types_of(type) & COPYABLE) == MAY_BE_ARRAY;
            signature.reach = i < builtin->num_args ? i + 1 : UINT32_MAX;
        } else if (ZEND_ARG_SEND_MODE(&builtin->arg_info[i]) == ZEND_SEND_BY_REF &&
                   !ZEND_TYPE_IS_SET(type) && i < builtin->num_args && !signature.output) {
            signature.output = i + 1;
        }
    }
    uint32_t returned =
        builtin->fn_flags & ZEND_ACC_HAS_RETURN_TYPE ? types_of(builtin->arg_info[-1].type) : 0;
    /* What may be anything is most often handed on: an element, or what PHP code has returned. */
    bool hands_on = (returned & MAY_BE_ANY) == MAY_BE_ANY &&
                    (takes_reference || signature.takes_callback || builtin->scope);
    signature.returns = (returned & COPYABLE) && !hands_on;
    signature.returns_string = signature.returns && (returned & MAY_BE_STRING);
    signature.joins = needs_array && (returned & MAY_BE_ANY) == MAY_BE_STRING;
    return signature;
}

static void each_in(HashTable *table, void (*visit)(zend_internal_function *builtin))
{
    zend_internal_function *function;
    ZEND_HASH_FOREACH_PTR(table, function) {
        if (function->type == ZEND_INTERNAL_FUNCTION && function->handler &&
            !(function->module && strcmp(function->module->name, "cowtrace") == 0)) {
            visit(function);
        }
    }
    ZEND_HASH_FOREACH_END();
}

void cow_each_builtin(void (*visit)(zend_internal_function *builtin))
{
    const zval *entry;
    each_in(CG(function_table), visit);
    ZEND_HASH_FOREACH_VAL(CG(class_table), entry) {
        if (Z_TYPE_P(entry) != IS_ALIAS_PTR && Z_CE_P(entry)->type == ZEND_INTERNAL_CLASS) {
            each_in(&Z_CE_P(entry)->function_table, visit);
        }
    }
    ZEND_HASH_FOREACH_END();
}
