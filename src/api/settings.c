#include "src/api/settings.h"

#include "SAPI.h"
#include "php_cowtrace.h"
#include "php_ini.h"

static cow_startup_settings startup;

static zend_result refuse(const zend_ini_entry *entry, const zend_string *value,
                          const char *expected)
{
    zend_error(E_WARNING, "%s must be %s, not \"%s\"", ZSTR_VAL(entry->name), expected,
               ZSTR_VAL(value));
    return FAILURE;
}

/* PHP-FPM applies a request's PHP_VALUE and PHP_ADMIN_VALUE parameters to any setting. */
static bool comes_from_request(int stage)
{
    return stage != ZEND_INI_STAGE_STARTUP && SG(server_context) &&
           strcmp(sapi_module.name, "fpm-fcgi") == 0;
}

static PHP_INI_MH(on_mode)
{
    if (stage != ZEND_INI_STAGE_STARTUP) {
        return FAILURE;
    }
    /* The ini parser turns a bare `off` into an empty string. */
    for (cow_mode mode = COW_MODE_OFF; mode <= COW_MODE_FULL; mode++) {
        if (ZSTR_LEN(new_value) == 0 || strcasecmp(ZSTR_VAL(new_value), cow_mode_name(mode)) == 0) {
            startup.mode = mode;
            return SUCCESS;
        }
    }
    return refuse(entry, new_value, "full, light or off");
}

static PHP_INI_MH(on_probe)
{
    if (stage != ZEND_INI_STAGE_STARTUP) {
        return FAILURE;
    }
    startup.probe = zend_ini_parse_bool(new_value);
    return SUCCESS;
}

static PHP_INI_MH(on_output)
{
    return comes_from_request(stage)
               ? FAILURE
               : OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

static PHP_INI_MH(on_sample_rate)
{
    const char *end;
    double rate = zend_strtod(ZSTR_VAL(new_value), &end);
    if (comes_from_request(stage)) {
        return FAILURE;
    }
    if (*end || !(rate >= 0 && rate <= 1)) {
        return refuse(entry, new_value, "a number from 0 to 1");
    }
    return OnUpdateReal(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

/* A whole number with an optional K, M or G, up to `most`. */
static zend_result set_quantity(zend_long *option, const zend_ini_entry *entry,
                                const zend_string *value, zend_long most, const char *expected)
{
    static const char suffixes[] = "kmg";
    char *end;
    zend_long number = ZEND_STRTOL(ZSTR_VAL(value), &end, 10);
    const char *suffix = *end && end != ZSTR_VAL(value) ? strchr(suffixes, *end | 0x20) : NULL;
    int shift = suffix ? 10 * (int)(suffix - suffixes + 1) : 0;
    if (end[suffix != NULL] || number < 0 || number > most >> shift) {
        return refuse(entry, value, expected);
    }
    *option = number << shift;
    return SUCCESS;
}

static PHP_INI_MH(on_min_bytes)
{
    return set_quantity(&COW_G(defaults).min_bytes, entry, new_value, ZEND_LONG_MAX,
                        "a size such as 4096 or 4K");
}

static PHP_INI_MH(on_max_events)
{
    return set_quantity(&COW_G(defaults).max_events, entry, new_value, COW_MAX_EVENTS,
                        "from 0 to " ZEND_TOSTR(COW_MAX_EVENTS));
}

static PHP_INI_MH(on_stack_depth)
{
    return set_quantity(&COW_G(defaults).stack_depth, entry, new_value, COW_MAX_STACK_DEPTH,
                        "from 0 to " ZEND_TOSTR(COW_MAX_STACK_DEPTH));
}

// clang-format off
PHP_INI_BEGIN()
    PHP_INI_ENTRY("cowtrace.mode", "full", PHP_INI_SYSTEM, on_mode)
    PHP_INI_ENTRY("cowtrace.probe", "1", PHP_INI_SYSTEM, on_probe)
    STD_PHP_INI_ENTRY("cowtrace.output", "", PHP_INI_SYSTEM, on_output, output, zend_cowtrace_globals, cowtrace_globals)
    STD_PHP_INI_ENTRY("cowtrace.label", "", PHP_INI_SYSTEM, on_output, label, zend_cowtrace_globals, cowtrace_globals)
    STD_PHP_INI_ENTRY("cowtrace.sample_rate", "1", PHP_INI_SYSTEM, on_sample_rate, sample_rate, zend_cowtrace_globals, cowtrace_globals)
    PHP_INI_ENTRY("cowtrace.min_bytes", "0", PHP_INI_ALL, on_min_bytes)
    PHP_INI_ENTRY("cowtrace.max_events", "10000", PHP_INI_ALL, on_max_events)
    PHP_INI_ENTRY("cowtrace.stack_depth", "32", PHP_INI_ALL, on_stack_depth)
    STD_PHP_INI_BOOLEAN("cowtrace.native_stack", "0", PHP_INI_ALL, OnUpdateBool, defaults.native_stack, zend_cowtrace_globals, cowtrace_globals)
    STD_PHP_INI_BOOLEAN("cowtrace.holders", "1", PHP_INI_ALL, OnUpdateBool, defaults.holders, zend_cowtrace_globals, cowtrace_globals)
    STD_PHP_INI_BOOLEAN("cowtrace.steps", "0", PHP_INI_ALL, OnUpdateBool, defaults.steps, zend_cowtrace_globals, cowtrace_globals)
    STD_PHP_INI_BOOLEAN("cowtrace.derived", "1", PHP_INI_ALL, OnUpdateBool, defaults.derived, zend_cowtrace_globals, cowtrace_globals)
    STD_PHP_INI_BOOLEAN("cowtrace.memory", "0", PHP_INI_ALL, OnUpdateBool, defaults.memory, zend_cowtrace_globals, cowtrace_globals)
    STD_PHP_INI_BOOLEAN("cowtrace.calls", "1", PHP_INI_ALL, OnUpdateBool, defaults.calls, zend_cowtrace_globals, cowtrace_globals)
PHP_INI_END()
// clang-format on

cow_startup_settings cow_settings_register(int type, int module_number)
{
    (void)type;
    REGISTER_INI_ENTRIES();
    return startup;
}
