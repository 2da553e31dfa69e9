/* The module's entry and life cycle. */

#include "php_cowtrace.h"

#include "ext/standard/info.h"
#include "main/php_main.h"
#include "src/api/automatic.h"
#include "src/api/command.h"
#include "src/api/misplaced.h"
#include "src/api/patches.h"
#include "src/api/settings.h"
#include "src/engine/native.h"
#include "src/engine/time_limit.h"
#include "src/engine/vm.h"
#include "src/observe/hooks.h"
#include "src/observe/memory.h"
#include "src/observe/trace.h"
#include "stubs/cowtrace_arginfo.h"

ZEND_DECLARE_MODULE_GLOBALS(cowtrace)

static PHP_GINIT_FUNCTION(cowtrace)
{
#if defined(ZTS) && defined(COMPILE_DL_COWTRACE)
    ZEND_TSRMLS_CACHE_UPDATE();
#endif
    memset(cowtrace_globals, 0, sizeof *cowtrace_globals);
}

static PHP_GSHUTDOWN_FUNCTION(cowtrace)
{
    cow_trace_forget_code();
}

static PHP_MINIT_FUNCTION(cowtrace)
{
    cow_startup_settings settings = cow_settings_register(type, module_number);
    cow_patches_startup();
    /* By then the engine has settled its handlers, and has no slot left for cowtrace. */
    if (type == MODULE_TEMPORARY) {
        cow_hooks.loaded_late = "with dl()";
    } else if (php_get_module_initialized()) {
        cow_hooks.loaded_late = "by a PHP-FPM pool";
        cow_misplaced_note(COW_MISPLACED_EXTENSION);
    } else if (settings.mode != COW_MODE_OFF) {
        cow_hooks.no_handlers = settings.mode == COW_MODE_FULL && !cow_vm_takes_handlers();
        cow_hooks_install(cow_hooks.no_handlers ? COW_MODE_LIGHT : settings.mode, settings.probe,
                          PHP_COWTRACE_VERSION);
        cow_automatic_startup();
    }
    return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(cowtrace)
{
    cow_automatic_shutdown();
    cow_hooks_remove();
    cow_patches_shutdown();
    UNREGISTER_INI_ENTRIES();
    return SUCCESS;
}

static PHP_RINIT_FUNCTION(cowtrace)
{
    cow_hooks_request_start();
    cow_misplaced_request_start();
    cow_trace_request_start(&COW_G(defaults));
    cow_automatic_request_start();
    return SUCCESS;
}

static PHP_RSHUTDOWN_FUNCTION(cowtrace)
{
    cow_automatic_request_end();
    cow_trace_stop();
    cow_memory_close();
    return SUCCESS;
}

/* Other modules can run PHP code as they shut down, so the state outlives them all. */
static ZEND_MODULE_POST_ZEND_DEACTIVATE_D(cowtrace)
{
    cow_trace_request_end();
    cow_time_limit_abandon();
    return SUCCESS;
}

static PHP_MINFO_FUNCTION(cowtrace)
{
    char probe[128] = "in place";
    if (cow_hooks.loaded_late) {
        snprintf(probe, sizeof probe, "not in place: loaded %s", cow_hooks.loaded_late);
    } else if (cow_hooks.no_probe) {
        snprintf(probe, sizeof probe, "not in place: %s", cow_hooks.no_probe);
    }
    php_info_print_table_start();
    php_info_print_table_row(2, "version", PHP_COWTRACE_VERSION);
    php_info_print_table_row(2, "mode", cow_mode_name(cow_hooks.mode));
    php_info_print_table_row(2, "probe", probe);
    php_info_print_table_row(2, "libunwind",
                             cow_native_version() ? cow_native_version() : "not built in");
    php_info_print_table_end();
    DISPLAY_INI_ENTRIES();
}

static const zend_module_dep dependencies[] = {ZEND_MOD_REQUIRED("json") ZEND_MOD_REQUIRED("spl")
                                                   ZEND_MOD_END};

zend_module_entry cowtrace_module_entry = {
    STANDARD_MODULE_HEADER_EX,
    NULL,
    dependencies,
    "cowtrace",
    ext_functions,
    PHP_MINIT(cowtrace),
    PHP_MSHUTDOWN(cowtrace),
    PHP_RINIT(cowtrace),
    PHP_RSHUTDOWN(cowtrace),
    PHP_MINFO(cowtrace),
    PHP_COWTRACE_VERSION,
    PHP_MODULE_GLOBALS(cowtrace),
    PHP_GINIT(cowtrace),
    PHP_GSHUTDOWN(cowtrace),
    ZEND_MODULE_POST_ZEND_DEACTIVATE_N(cowtrace),
    STANDARD_MODULE_PROPERTIES_EX,
};

#ifdef COMPILE_DL_COWTRACE
#ifdef ZTS
ZEND_TSRMLS_CACHE_DEFINE()
#endif
ZEND_DLEXPORT zend_module_entry *get_module(void)
{
    cow_command_excuse_second_load();
    return &cowtrace_module_entry;
}
#endif
