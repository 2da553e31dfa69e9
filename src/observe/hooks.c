#include "src/observe/hooks.h"

#include "src/observe/arrays.h"
#include "src/observe/builtins.h"
#include "src/observe/calls.h"
#include "src/observe/copies.h"
#include "src/observe/exhaustion.h"
#include "src/observe/handlers.h"
#include "src/observe/trace.h"
#include "zend_extensions.h"
#include "zend_observer.h"
#include "zend_system_id.h"

static zend_result (*next_post_startup)(void);
static zend_ast_process_t next_ast_process;

/* Runs after every module has started and before opcache preloads or decides on its JIT. Hooks
 * put in now are the outermost, so a neighbour can neither drop them nor call them twice. */
static zend_result install_outermost(void)
{
    cow_handlers_install(cow_hooks.no_probe != NULL);
    cow_builtins_wrap();
    cow_hooks.counts_calls = cow_calls_install();
    return next_post_startup ? next_post_startup() : SUCCESS;
}

static void on_compile(zend_ast *ast)
{
    cow_code_next_generation(&cow_request_code);
    if (next_ast_process) {
        next_ast_process(ast);
    }
}

static void on_fiber_switch(zend_fiber_context *from, zend_fiber_context *to)
{
    cow_calls_switch_stack(from, to);
    cow_trace_follow_fibers();
}

void cow_hooks_install(cow_mode mode, bool probe, const char *version)
{
    cow_hooks.mode = mode;
    cow_copies_startup();
    cow_hooks.no_probe = probe ? cow_arrays_place_probe() : "cowtrace.probe is 0";
    cow_code_slot = zend_get_op_array_extension_handle("cowtrace");
    next_ast_process = zend_ast_process;
    zend_ast_process = on_compile;
    zend_observer_error_register(cow_exhaustion_on_error);
    zend_observer_fiber_switch_register(on_fiber_switch);
    if (mode == COW_MODE_FULL) {
        /* Code in opcache's file cache depends on which opcodes are hooked. */
        zend_add_system_entropy("cowtrace", cow_hooks.no_probe ? "predicting" : "handlers", version,
                                strlen(version));
        cow_calls_reserve();
        zend_observer_error_register(cow_calls_on_error);
        next_post_startup = zend_post_startup_cb;
        zend_post_startup_cb = install_outermost;
    }
}

void cow_hooks_remove(void)
{
    if (cow_hooks.mode == COW_MODE_FULL) {
        cow_calls_remove();
        cow_builtins_unwrap();
        cow_handlers_remove();
    }
    if (zend_ast_process == on_compile) {
        zend_ast_process = next_ast_process;
    }
    cow_arrays_remove_probe();
}
