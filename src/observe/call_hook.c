#include "src/observe/call_hook.h"

#include "src/engine/c_stack.h"
#include "src/engine/frames.h"
#include "src/observe/calls.h"

/* The state on one C stack. It fits in a pointer, for a fiber to keep. */
typedef struct {
    bool deep;      /* a call has left the room */
    uint16_t holds; /* reasons why the hook must stay in */
} stack_state;

/* The hook is never installed in a threaded PHP. */
static void (*next_execute)(zend_execute_data *frame);
static int fiber_slot;
static stack_state state;
static bool in_request;
static bool held_throughout;

static void execute(zend_execute_data *frame);

void cow_call_hook_sync(void)
{
    if (!next_execute) {
        return;
    }
    bool needed = cow_listening.calls || cow_listening.steps;
    bool wanted = (needed && !state.deep) || state.holds > 0 || !in_request || held_throughout;
    if (zend_execute_ex == execute || zend_execute_ex == next_execute) {
        zend_execute_ex = wanted ? execute : next_execute;
    } else if (needed) {
        cow_listeners_note_gap(COW_GAP_FOREIGN_CALL_HOOK);
    }
    if (needed && state.deep) {
        cow_listeners_note_gap(COW_GAP_DEEP_CALLS);
    }
}

static void set_state(stack_state next)
{
    state = next;
    cow_call_hook_sync();
}

static bool is_change(stack_state next)
{
    return next.deep != state.deep || next.holds != state.holds;
}

void cow_call_hook_hold(int change)
{
    state.holds += change;
    cow_call_hook_sync();
}

/* Unhooked, the engine frees the static variables of included code while that is still the running
 * frame, which a destructor's backtrace shows. Hooked, it would do so a moment later. */
static void free_statics_in_frame(zend_execute_data *frame)
{
    zend_execute_data *caller = EG(current_execute_data);
    EG(current_execute_data) = frame;
    zend_destroy_static_vars(&frame->func->op_array);
    EG(current_execute_data) = caller;
}

static zend_never_inline void execute_watched(zend_execute_data *frame)
{
    /* The stand-in for __call() comes here again as the real method. */
    if (!cow_frame_is_php(frame) || !in_request) {
        next_execute(frame);
        return;
    }
    cow_call call = cow_calls_describe(frame);
    const zval *result = frame->return_value;
    bool included = cow_frame_is_included(frame);
    bool resumed = cow_frame_generator(frame) != NULL;
    if (!resumed) {
        cow_calls_enter(&call, frame);
    }

    /* Making a generator looks at zend_execute_ex to learn how the call was made, and so whether
     * to keep $this alive. The hook that was in for the call has to be in then. */
    stack_state outer = state;
    stack_state inner = {.deep = !cow_c_stack_has_room(), .holds = call.generator && !resumed};
    if (included || is_change(inner)) {
        set_state(inner);
    }
    next_execute(frame);
    if (is_change(outer)) {
        set_state(outer);
    }

    cow_calls_leave(&call, frame, result);
    if (included) {
        free_statics_in_frame(frame);
    }
}

/* A function's first call in this request. */
static zend_never_inline void execute_first(zend_execute_data *frame)
{
    if (in_request && cow_frame_is_php(frame) && cow_c_stack_has_room() &&
        cow_calls_count_plainly(frame)) {
        next_execute(frame);
    } else {
        execute_watched(frame);
    }
}

static void execute(zend_execute_data *frame)
{
    if (EXPECTED(!(frame->func->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE))) {
        cow_function *function = frame->run_time_cache[cow_code_slot];
        if (EXPECTED(function && function->calls && cow_c_stack_has_room())) {
            function->calls++;
            next_execute(frame);
            return;
        }
        if (!function) {
            execute_first(frame);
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
    {ZEND_GENERATOR_CREATE, on_generator_create, NULL},
    {0, NULL, NULL},
};

void cow_call_hook_install(int slot)
{
    fiber_slot = slot;
    next_execute = zend_execute_ex;
    zend_execute_ex = execute;
}

void cow_call_hook_remove(void)
{
    if (zend_execute_ex == execute) {
        zend_execute_ex = next_execute;
    }
}

bool cow_call_hook_is_installed(void)
{
    return next_execute != NULL;
}

void cow_call_hook_request_start(bool held)
{
    if (next_execute) {
        in_request = true;
        held_throughout = held;
        set_state((stack_state){0});
    }
}

void cow_call_hook_request_end(void)
{
    if (next_execute) {
        in_request = false;
        cow_call_hook_sync();
    }
}

void cow_call_hook_abandon_stack(void)
{
    if (next_execute) {
        set_state((stack_state){.holds = state.holds});
    }
}

void cow_call_hook_switch_stack(zend_fiber_context *from, zend_fiber_context *to)
{
    if (!next_execute) {
        return;
    }
    stack_state next = {0};
    memcpy((void *)&from->reserved[fiber_slot], &state, sizeof state);
    if (to->status != ZEND_FIBER_STATUS_INIT) {
        memcpy(&next, (const void *)&to->reserved[fiber_slot], sizeof next);
    }
    set_state(next);
}
