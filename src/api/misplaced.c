#include "src/api/misplaced.h"

#include "SAPI.h"
#include "main/php_main.h"
#include "php_ini.h"
#include "src/engine/compat.h"
#include "src/api/log.h"
#include "src/api/patches.h"

#define AT_STARTUP                                                                                 \
    "only counts when PHP starts, so it is ignored in a pool, a folder, a request or a [PATH=] "   \
    "or [HOST=] section. Set it at the top of php.ini, or with -d"
#define BY_ADMIN                                                                                   \
    "is ignored in a .user.ini, a .htaccess or a request's parameters. Set it in php.ini, or "     \
    "with php_admin_value in the server's configuration"

static const char *const complaints[] = {
    [COW_MISPLACED_MODE] = "cowtrace.mode " AT_STARTUP,
    [COW_MISPLACED_PROBE] = "cowtrace.probe " AT_STARTUP,
    [COW_MISPLACED_OUTPUT] = "cowtrace.output " BY_ADMIN,
    [COW_MISPLACED_LABEL] = "cowtrace.label " BY_ADMIN,
    [COW_MISPLACED_SAMPLE_RATE] = "cowtrace.sample_rate " BY_ADMIN,
    [COW_MISPLACED_EXTENSION] = "nothing is traced, as a PHP-FPM pool loads an extension too late "
                                "for its hooks. Load it in php.ini with extension=cowtrace",
};

/* A bit for each cow_misplaced. */
static COW_THREAD uint8_t noted;
static COW_THREAD uint8_t logged;
static COW_THREAD bool has_read_ini;

void cow_misplaced_note(cow_misplaced setting)
{
    noted |= 1U << setting;
}

static bool is_ours(const zend_string *name)
{
    return name && strncmp(ZSTR_VAL(name), "cowtrace.", strlen("cowtrace.")) == 0;
}

/* Only CGI and PHP-FPM apply sections. Elsewhere they were meant for this script only if it lies
 * under their path: the same php.ini may serve both. */
static bool is_dropped_section(const zend_string *path)
{
    const char *script = SG(request_info).path_translated;
    return !strstr(sapi_module.name, "fcgi") && script &&
           strncmp(script, ZSTR_VAL(path), ZSTR_LEN(path)) == 0 && IS_SLASH(script[ZSTR_LEN(path)]);
}

/* `section` is NULL for the top of the file. */
static void read_ini(HashTable *settings, const zend_string *section)
{
    zend_string *name;
    zval *value;
    ZEND_HASH_FOREACH_STR_KEY_VAL(settings, name, value) {
        if (is_ours(name) && !zend_hash_exists(EG(ini_directives), name) &&
            !zend_string_equals_literal(name, COW_PATCHES_SETTING)) {
            cow_log("there is no setting %s", ZSTR_VAL(name));
        } else if (is_ours(name) && section && is_dropped_section(section)) {
            cow_log("%s is ignored in [PATH=%s], as only CGI and PHP-FPM read such sections",
                    ZSTR_VAL(name), ZSTR_VAL(section));
        } else if (name && !section && Z_TYPE_P(value) == IS_ARRAY) {
            read_ini(Z_ARRVAL_P(value), name);
        }
    }
    ZEND_HASH_FOREACH_END();
}

void cow_misplaced_request_start(void)
{
    /* Neither opcache's preloading nor a pool that starts the module is a real request. */
    if (!PG(during_request_startup) || php_during_module_startup()) {
        return;
    }
    if (!has_read_ini) {
        has_read_ini = true;
        read_ini(php_ini_get_configuration_hash(), NULL);
    }
    for (unsigned setting = 0; noted != logged; setting++) {
        if ((noted & ~logged) & 1U << setting) {
            logged |= 1U << setting;
            cow_log("%s", complaints[setting]);
        }
    }
}
