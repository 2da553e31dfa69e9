#include "src/observe/calls.h"

#include "main/php_main.h"
#include "src/engine/frames.h"
#include "src/observe/builtins.h"
#include "src/observe/handlers.h"
#include "src/observe/status.h"
#include "src/observe/steps.h"
#include "src/observe/strings.h"
#include "src/observe/listeners.h"
#include "zend_extensions.h"

/* Several times what one hooked call takes, so that the hook never uses most of a small stack. */
#define STACK_PER_CALL 2048

static void (*next_execute)(zend_execute_data *frame);
static zend_op_array *(*next_compile_file)(zend_file_handle *file, int type);
static zend_op_array *(*next_compile_string)(COW_COMPILE_STRING_PARAMETERS);
static zif_handler next_opcache_compile_file;
static int fiber_slot = -1;

/* The call hook's state on one C stack. It fits in a pointer, for a fiber to keep. */
typedef struct {
    int16_t headroom; /* calls that may still nest; negative past the limit */
    uint16_t holds;   /* reasons why the hook must stay in, traced or not */
} cow_call_state;

static COW_THREAD cow_call_state calls_state;
static COW_THREAD cow_function *called; /* those with calls to hand over */
static COW_THREAD bool in_request;

static void execute(zend_execute_data *frame);

void cow_calls_sync(void)
{
    if (!cow_hooks.counts_calls) {
        return;
    }
    bool counting = cow_listening.calls && calls_state.headroom >= 0;
    bool wanted = counting || calls_state.holds > 0 || !in_request || !next_compile_file;
    if (zend_execute_ex == execute || zend_execute_ex == next_execute) {
        zend_execute_ex = wanted ? execute : next_execute;
    } else {
        cow_listeners_note_gap(COW_GAP_FOREIGN_CALL_HOOK);
    }
    if (!counting && cow_listening.calls) {
        cow_listeners_note_gap(COW_GAP_DEEP_CALLS);
    }
}

static void set_state(cow_call_state state)
{
    calls_state = state;
    cow_calls_sync();
}

static void hold(int change)
{
    calls_state.holds += change;
    cow_calls_sync();
}

static void add_calls(const cow_function *function, uint64_t calls)
{
    COW_EACH_LISTENING(record) {
        cow_tally *tally = cow_record_tally(record, function);
        if (tally) {
            tally->calls += calls;
        }
    }
}

void cow_calls_hand_over(void)
{
    for (cow_function *function = called; function; function = function->next_called) {
        add_calls(function, function->calls);
        function->calls = 0;
    }
    called = NULL;
}

/* A function with calls to hand over takes the short way through execute() from now on. */
static void count_call(cow_function *function, bool needs_watching)
{
    if (needs_watching || function == &cow_request_code.unnamed) {
        add_calls(function, 1);
    } else if (function->calls++ == 0) {
        function->next_called = called;
        called = function;
    }
}

static zend_never_inline void execute_watched(zend_execute_data *frame)
{
    /* The stand-in for __call() comes here again as the real method. */
    if (!cow_frame_is_php(frame) || !in_request) {
        next_execute(frame);
        return;
    }
    bool resumed = (ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR) != 0;
    bool generator = (frame->func->common.fn_flags & ZEND_ACC_GENERATOR) != 0;
    bool script = frame->func->common.function_name == NULL;
    zend_execute_data *caller = frame->prev_execute_data;
    const zval *result = frame->return_value;
    cow_function *function = cow_code_running(&cow_request_code, frame);
    if (cow_listening.first && !resumed) {
        count_call(function, generator || function->is_getter || cow_listening.steps);
        cow_steps_enter(frame);
    }

    /* Making a generator looks at zend_execute_ex to learn how the call was made, and so whether
     * to keep $this alive. The hook that was in for the call has to be in then. */
    cow_call_state outer = calls_state;
    set_state((cow_call_state){(int16_t)MAX(outer.headroom - 1, -1), generator && !resumed});
    zend_array *variables = script ? cow_frame_symbol_table(frame) : NULL;
    next_execute(frame);
    set_state(outer);

    if (cow_listening.steps && !generator) {
        cow_steps_leave(frame, function, variables);
    }
    if (function->is_getter && !generator && cow_listening.first && !EG(exception)) {
        cow_strings_after_getter(caller, result);
    }
}

static void execute(zend_execute_data *frame)
{
    if (EXPECTED(!(frame->func->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE))) {
        cow_function *function = frame->run_time_cache[cow_code_slot];
        if (EXPECTED(function && function->calls && calls_state.headroom > 0)) {
            function->calls++;
            calls_state.headroom--;
            next_execute(frame);
            calls_state.headroom++;
            return;
        }
    }
    execute_watched(frame);
}

/* The reverse: the call was made without the hook, and a default argument or an error handler has
 * put it in since. The generator inherits the call's reference to $this, and takes a second. */
static int on_generator_create(zend_execute_data *frame)
{
    uint32_t info = ZEND_CALL_INFO(frame) & (ZEND_CALL_TOP | ZEND_CALL_RELEASE_THIS);
    if (info == ZEND_CALL_RELEASE_THIS && zend_execute_ex == execute && frame->return_value) {
        GC_DELREF(Z_OBJ(frame->This));
    }
    return cow_handlers_pass_on(frame);
}

const cow_handler cow_call_handlers[] = {
    {ZEND_GENERATOR_CREATE, on_generator_create},
    {0, NULL},
};

static zend_op_array *compile_file_held(zend_file_handle *file, int type)
{
    hold(1);
    zend_op_array *compiled = next_compile_file(file, type);
    hold(-1);
    return compiled;
}

static zend_op_array *compile_string_held(COW_COMPILE_STRING_PARAMETERS)
{
    hold(1);
    zend_op_array *compiled = next_compile_string(COW_COMPILE_STRING_ARGUMENTS);
    hold(-1);
    return compiled;
}

static ZEND_NAMED_FUNCTION(opcache_compile_file_held)
{
    hold(1);
    next_opcache_compile_file(execute_data, return_value);
    hold(-1);
}

void cow_calls_reserve(void)
{
    fiber_slot = zend_get_resource_handle("cowtrace");
}

bool cow_calls_install(void)
{
#ifdef ZTS
    /* The pointer belongs to all threads, so none could take it out for a deep stack. */
    return false;
#else
    if (fiber_slot < 0) {
        return false;
    }
    next_execute = zend_execute_ex;
    zend_execute_ex = execute;
    next_opcache_compile_file =
        cow_builtin_replace("opcache_compile_file", opcache_compile_file_held);
    return true;
#endif
}

void cow_calls_remove(void)
{
    if (zend_execute_ex == execute) {
        zend_execute_ex = next_execute;
    }
    if (zend_compile_file == compile_file_held) {
        zend_compile_file = next_compile_file;
    }
    if (zend_compile_string == compile_string_held) {
        zend_compile_string = next_compile_string;
    }
}

void cow_calls_request_end(void)
{
    in_request = false;
    called = NULL;
    cow_calls_sync();
}

void cow_calls_request_start(void)
{
    in_request = true;
    /* Only now is opcache's compiler in place, with its optimizer, to be wrapped. Preloading is a
     * request inside start-up that optimizes at its end, so it keeps the hook in throughout. */
    if (cow_hooks.counts_calls && !next_compile_file && !php_during_module_startup()) {
        next_compile_file = zend_compile_file;
        zend_compile_file = compile_file_held;
        next_compile_string = zend_compile_string;
        zend_compile_string = compile_string_held;
    }
    set_state((cow_call_state){.headroom = COW_CALL_DEPTH});
}

void cow_calls_on_error(int type, zend_string *file, uint32_t line, zend_string *message)
{
    (void)file;
    (void)line;
    (void)message;
    if (type & (E_ERROR | E_COMPILE_ERROR)) {
        set_state((cow_call_state){COW_CALL_DEPTH, calls_state.holds});
    }
}

void cow_calls_switch_stack(zend_fiber_context *from, zend_fiber_context *to)
{
    if (!cow_hooks.counts_calls) {
        return;
    }
    cow_call_state state = {
        .headroom = (int16_t)MIN(EG(fiber_stack_size) / STACK_PER_CALL, COW_CALL_DEPTH)};
    memcpy((void *)&from->reserved[fiber_slot], &calls_state, sizeof state);
    if (to->status != ZEND_FIBER_STATUS_INIT) {
        memcpy(&state, (const void *)&to->reserved[fiber_slot], sizeof state);
    }
    set_state(state);
}
