#include "src/observe/compilers.h"

#include "src/engine/swap.h"
#include "src/observe/call_hook.h"

#include "main/php_main.h"

static zend_op_array *(*next_compile_file)(zend_file_handle *file, int type);
static zend_op_array *(*next_compile_string)(COW_COMPILE_STRING_PARAMETERS);
static zif_handler next_opcache_compile_file;

static zend_op_array *compile_file_held(zend_file_handle *file, int type)
{
    cow_call_hook_hold(1);
    zend_op_array *compiled = next_compile_file(file, type);
    cow_call_hook_hold(-1);
    return compiled;
}

static zend_op_array *compile_string_held(COW_COMPILE_STRING_PARAMETERS)
{
    cow_call_hook_hold(1);
    zend_op_array *compiled = next_compile_string(COW_COMPILE_STRING_ARGUMENTS);
    cow_call_hook_hold(-1);
    return compiled;
}

static ZEND_NAMED_FUNCTION(opcache_compile_file_held)
{
    cow_call_hook_hold(1);
    next_opcache_compile_file(execute_data, return_value);
    cow_call_hook_hold(-1);
}

bool cow_compilers_wrap(void)
{
    if (!next_compile_file && !php_during_module_startup()) {
        next_compile_file = zend_compile_file;
        zend_compile_file = compile_file_held;
        next_compile_string = zend_compile_string;
        zend_compile_string = compile_string_held;
        next_opcache_compile_file =
            cow_handler_swap("", "opcache_compile_file", opcache_compile_file_held);
    }
    return next_compile_file != NULL;
}

void cow_compilers_unwrap(void)
{
    if (zend_compile_file == compile_file_held) {
        zend_compile_file = next_compile_file;
    }
    if (zend_compile_string == compile_string_held) {
        zend_compile_string = next_compile_string;
    }
}
