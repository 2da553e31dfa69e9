/* An extension that takes over the call hook and an opcode as each request starts, which is after
 * cowtrace has hooked them, and passes nothing on. */

#include "php.h"

static int dispatch(zend_execute_data *frame)
{
    return ZEND_USER_OPCODE_DISPATCH;
}

static void execute(zend_execute_data *frame)
{
    execute_ex(frame);
}

static PHP_RINIT_FUNCTION(latecomer)
{
    zend_execute_ex = execute;
    return zend_set_user_opcode_handler(ZEND_ASSIGN_OP, dispatch);
}

zend_module_entry latecomer_module_entry = {
    STANDARD_MODULE_HEADER, "latecomer", NULL, NULL, NULL,
    PHP_RINIT(latecomer),   NULL,        NULL, NULL, STANDARD_MODULE_PROPERTIES,
};

ZEND_GET_MODULE(latecomer)
