#include "src/observe/hooks.h"

#include "src/observe/arrays.h"
#include "src/observe/builtins.h"
#include "src/observe/call_hook.h"
#include "src/observe/call_observer.h"
#include "src/observe/collector.h"
#include "src/observe/compilers.h"
#include "src/observe/memory.h"
#include "src/observe/outcome.h"
#include "src/observe/own_time.h"
#include "src/engine/c_stack.h"
#include "src/engine/clock.h"
#include "src/engine/deploys.h"
#include "src/engine/layouts.h"
#include "src/engine/exits.h"
#include "src/engine/time_limit.h"
#include "src/observe/copies.h"
#include "src/observe/exhaustion.h"
#include "src/observe/handlers.h"
#include "src/observe/trace.h"
#include "zend_extensions.h"
#include "zend_ini.h"
#include "zend_observer.h"
#include "zend_system_id.h"

static zend_result (*next_post_startup)(void);
static zend_ast_process_t next_ast_process;

/* cowtrace's own entry in the `reserved` of fibers and built-ins; -1 if none was left. */
static int reserved_slot;

/* Short of this, a script may turn the JIT on at any time. */
static bool jit_is_available(void)
{
    const char *jit = zend_ini_string("opcache.jit", strlen("opcache.jit"), false);
    return jit && strcasecmp(jit, "disable") != 0 &&
           zend_ini_long("opcache.jit_buffer_size", strlen("opcache.jit_buffer_size"), false) > 0;
}

/* Runs after every module has started and before opcache preloads or decides on its JIT. Hooks
 * put in now are the outermost, so a neighbour can neither drop them nor call them twice. */
static zend_result install_outermost(void)
{
    static const cow_handler *const lists[] = {cow_string_handlers,  cow_loop_handlers,
                                               cow_rebuild_handlers, cow_step_handlers,
                                               cow_call_handlers,    NULL};
    if (cow_hooks.mode == COW_MODE_FULL) {
        cow_handlers_install(lists, cow_hooks.no_probe != NULL);
    }
    if (cow_hooks.sees_builtins) {
        cow_builtins_wrap(reserved_slot, cow_hooks.mode == COW_MODE_FULL);
    }
    if (cow_hooks.counts_calls && !COW_THREADED) {
        cow_call_hook_install(reserved_slot);
    }
    cow_hooks.may_jit = cow_hooks.mode == COW_MODE_LIGHT && jit_is_available();
    cow_outcome_install();
    cow_collector_install();
    cow_memory_startup();
    cow_layouts_check();
    cow_deploys_startup();
    return next_post_startup ? next_post_startup() : SUCCESS;
}

static void on_error(int type, zend_string *file, uint32_t line, zend_string *message)
{
    if (type & E_FATAL_ERRORS) {
        cow_own_time_abandon();
        cow_time_limit_abandon();
    }
    cow_memory_on_error(type);
    cow_outcome_on_error(type, file, line, message);
    cow_exhaustion_on_error(type, file, line, message);
    if (type & (E_ERROR | E_COMPILE_ERROR)) {
        cow_call_hook_abandon_stack();
    }
}

static void on_compile(zend_ast *ast)
{
    cow_code_next_generation(&cow_request_code);
    cow_deploys_note_compiling();
    if (next_ast_process) {
        next_ast_process(ast);
    }
}

static void on_fiber_switch(zend_fiber_context *from, zend_fiber_context *to)
{
    cow_own_time_abandon();
    cow_c_stack_switch(to);
    cow_call_hook_switch_stack(from, to);
    cow_trace_follow_fibers();
}

void cow_hooks_install(cow_mode mode, bool probe, const char *version)
{
    cow_hooks.mode = mode;
    cow_clock_startup();
    cow_copies_startup();
    cow_hooks.no_probe = probe ? cow_arrays_place_probe() : "cowtrace.probe is 0";
    cow_code_slot = zend_get_op_array_extension_handle("cowtrace");
    next_ast_process = zend_ast_process;
    zend_ast_process = on_compile;
    zend_observer_error_register(on_error);
    zend_observer_fiber_switch_register(on_fiber_switch);
    reserved_slot = zend_get_resource_handle("cowtrace");
    cow_hooks.sees_builtins = reserved_slot >= 0;
    cow_hooks.counts_calls = mode == COW_MODE_FULL && (COW_THREADED || reserved_slot >= 0);
    if (cow_hooks.counts_calls && COW_THREADED) {
        cow_call_observer_install();
    }
    /* Code in opcache's file cache depends on which opcodes and built-ins are hooked. */
    const char *hooked = cow_hooks.no_probe ? "predicting" : "handlers";
    zend_add_system_entropy("cowtrace", mode == COW_MODE_FULL ? hooked : "light", version,
                            strlen(version));
    next_post_startup = zend_post_startup_cb;
    zend_post_startup_cb = install_outermost;
}

void cow_hooks_request_start(void)
{
    if (cow_hooks.mode != COW_MODE_OFF) {
        cow_c_stack_request_start();
        cow_builtins_request_start();
    }
}

void cow_hooks_remove(void)
{
    if (cow_hooks.mode == COW_MODE_OFF) {
        return;
    }
    cow_memory_shutdown();
    cow_collector_remove();
    cow_exits_unwatch();
    cow_compilers_unwrap();
    cow_call_hook_remove();
    cow_builtins_unwrap();
    cow_handlers_remove();
    if (zend_ast_process == on_compile) {
        zend_ast_process = next_ast_process;
    }
    cow_deploys_shutdown();
    cow_arrays_remove_probe();
}
