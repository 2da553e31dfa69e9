#include "src/engine/interrupt.h"

#include "src/engine/swap.h"

#if PHP_VERSION_ID >= 80200
#define IS_INTERRUPTED() zend_atomic_bool_load_ex(&EG(vm_interrupt))
#define INTERRUPT() zend_atomic_bool_store_ex(&EG(vm_interrupt), true)
#else
#define IS_INTERRUPTED() EG(vm_interrupt)
#define INTERRUPT() (EG(vm_interrupt) = true)
#endif

static void (*own_work)(void);
static void (*next_interrupt)(zend_execute_data *frame);
static zif_handler next_pcntl_signal;

static COW_THREAD bool requested;
static COW_THREAD volatile bool working;
static COW_THREAD volatile bool alone; /* no interrupt was on its way when this one was asked for */
static COW_THREAD bool handles_signals;

static ZEND_NAMED_FUNCTION(on_pcntl_signal)
{
    handles_signals = true;
    next_pcntl_signal(INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

/* pcntl calls the handlers of waiting signals at any interrupt, even for a program that wants them
 * only at its own pcntl_signal_dispatch(). */
static bool signals_must_wait(void)
{
    zend_function *asks = handles_signals ? zend_hash_str_find_ptr(CG(function_table),
                                                                   ZEND_STRL("pcntl_async_signals"))
                                          : NULL;
    if (!asks || asks->type != ZEND_INTERNAL_FUNCTION) {
        return handles_signals;
    }
    zend_execute_data call = {.func = asks};
    zval asynchronous;
    ZVAL_FALSE(&asynchronous);
    asks->internal_function.handler(&call, &asynchronous);
    return Z_TYPE(asynchronous) != IS_TRUE;
}

void cow_interrupt_set_working(bool is_working)
{
    working = is_working;
}

static void on_interrupt(zend_execute_data *frame)
{
    bool ours = requested;
    requested = false;
    if (ours) {
        own_work();
    }
    if (next_interrupt && !(ours && alone && signals_must_wait())) {
        next_interrupt(frame);
    }
}

void cow_interrupt_request(void)
{
    if (!requested) {
        alone = !IS_INTERRUPTED();
        requested = true;
    }
    INTERRUPT();
}

bool cow_interrupt_is_working(void)
{
    return working;
}

void cow_interrupt_startup(void (*work)(void))
{
    own_work = work;
    next_interrupt = zend_interrupt_function;
    zend_interrupt_function = on_interrupt;
    next_pcntl_signal = cow_handler_swap("", "pcntl_signal", on_pcntl_signal);
}

void cow_interrupt_shutdown(void)
{
    cow_handler_swap("", "pcntl_signal", next_pcntl_signal);
    if (zend_interrupt_function == on_interrupt) {
        zend_interrupt_function = next_interrupt;
    }
}
