#include "src/api/settings.h"

#include "SAPI.h"
#include "php_cowtrace.h"
#include "php_ini.h"
#include "src/api/misplaced.h"

static cow_startup_settings startup;

static zend_result refuse(const zend_ini_entry *entry, const zend_string *value,
                          const char *expected)
{
    zend_error(E_WARNING, "%s must be %s, not \"%s\"", ZSTR_VAL(entry->name), expected,
               ZSTR_VAL(value));
    return FAILURE;
}

static zend_result ignore(cow_misplaced setting)
{
    cow_misplaced_note(setting);
    return FAILURE;
}

/* Whether the value is from php.ini, a section of it or the server's configuration. PHP-FPM also
 * applies a request's PHP_VALUE and PHP_ADMIN_VALUE parameters to any setting. It does so as for a
 * pool, without marking the entry as modified, but once there is a request. */
static bool is_from_admin(const zend_ini_entry *entry, int stage)
{
    if (stage == ZEND_INI_STAGE_ACTIVATE) {
        return entry->modified || !SG(server_context);
    }
    return stage == ZEND_INI_STAGE_STARTUP || stage == ZEND_INI_STAGE_DEACTIVATE;
}

static PHP_INI_MH(on_mode)
{
    /* The ini parser turns a bare `off` into an empty string. */
    for (cow_mode mode = COW_MODE_OFF; mode <= COW_MODE_FULL; mode++) {
        if (ZSTR_LEN(new_value) == 0 || strcasecmp(ZSTR_VAL(new_value), cow_mode_name(mode)) == 0) {
            if (stage == ZEND_INI_STAGE_STARTUP) {
                startup.mode = mode;
            }
            return mode == startup.mode ? SUCCESS : ignore(COW_MISPLACED_MODE);
        }
    }
    return refuse(entry, new_value, "full, light or off");
}

static PHP_INI_MH(on_probe)
{
    bool probe = zend_ini_parse_bool(new_value);
    if (stage == ZEND_INI_STAGE_STARTUP) {
        startup.probe = probe;
    }
    return probe == startup.probe ? SUCCESS : ignore(COW_MISPLACED_PROBE);
}

static PHP_INI_MH(on_output)
{
    return is_from_admin(entry, stage)
               ? OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage)
               : ignore(COW_MISPLACED_OUTPUT);
}

static PHP_INI_MH(on_label)
{
    return is_from_admin(entry, stage)
               ? OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage)
               : ignore(COW_MISPLACED_LABEL);
}

static PHP_INI_MH(on_sample_rate)
{
    const char *end;
    double rate = zend_strtod(ZSTR_VAL(new_value), &end);
    if (!is_from_admin(entry, stage)) {
        return ignore(COW_MISPLACED_SAMPLE_RATE);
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

/* PHP would drop a folder's value for a PHP_INI_SYSTEM setting without a word. */
#define GUARDED (PHP_INI_SYSTEM | PHP_INI_PERDIR)

// clang-format off
PHP_INI_BEGIN()
    PHP_INI_ENTRY("cowtrace.mode", "full", GUARDED, on_mode)
    PHP_INI_ENTRY("cowtrace.probe", "1", GUARDED, on_probe)
    STD_PHP_INI_ENTRY("cowtrace.output", "", GUARDED, on_output, output, zend_cowtrace_globals, cowtrace_globals)
    STD_PHP_INI_ENTRY("cowtrace.label", "", GUARDED, on_label, label, zend_cowtrace_globals, cowtrace_globals)
    STD_PHP_INI_ENTRY("cowtrace.sample_rate", "1", GUARDED, on_sample_rate, sample_rate, zend_cowtrace_globals, cowtrace_globals)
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
