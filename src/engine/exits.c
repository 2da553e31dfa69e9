#include "src/engine/exits.h"

#include "src/engine/swap.h"

static void (*tell)(const zend_execute_data *frame);

#ifdef ZEND_EXIT

static user_opcode_handler_t next_handler;

static int handle_exit(zend_execute_data *frame)
{
    tell(frame);
    return next_handler ? next_handler(frame) : ZEND_USER_OPCODE_DISPATCH;
}

void cow_exits_watch(void (*before_exit)(const zend_execute_data *frame))
{
    tell = before_exit;
    next_handler = zend_get_user_opcode_handler(ZEND_EXIT);
    zend_set_user_opcode_handler(ZEND_EXIT, handle_exit);
}

void cow_exits_unwatch(void)
{
    if (zend_get_user_opcode_handler(ZEND_EXIT) == handle_exit) {
        zend_set_user_opcode_handler(ZEND_EXIT, next_handler);
    }
}

#else

static zif_handler next_handler;

static ZEND_NAMED_FUNCTION(handle_exit)
{
    tell(execute_data);
    next_handler(execute_data, return_value);
}

void cow_exits_watch(void (*before_exit)(const zend_execute_data *frame))
{
    tell = before_exit;
    next_handler = cow_handler_swap("", "exit", handle_exit);
    cow_handler_swap("", "die", handle_exit);
}

void cow_exits_unwatch(void)
{
    cow_handler_swap("", "exit", next_handler);
    cow_handler_swap("", "die", next_handler);
}

#endif
