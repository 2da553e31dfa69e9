#include "src/api/label.h"

#include "php.h"

#include "SAPI.h"
#include "src/engine/compat.h"
#include "zend_smart_str.h"

/* The client chooses how long a method and a path are. */
#define LONGEST_PART 1024

static COW_THREAD char *given;

static void append_part(smart_str *label, const char *text, const char *ends)
{
    smart_str_appendl(label, text, MIN(strcspn(text, ends), LONGEST_PART));
}

/* A request may name its target with scheme, password and host. */
static const char *without_origin(const char *target)
{
    const char *scheme_end = target + strcspn(target, ":/?#");
    if (strncmp(scheme_end, "://", 3) != 0) {
        return target;
    }
    return scheme_end + 3 + strcspn(scheme_end + 3, "/?#");
}

/* Under CGI and PHP-FPM, request_uri is only the script that the server has chosen. */
static void append_path(smart_str *label)
{
    const char *target = sapi_module.getenv ? sapi_module.getenv(ZEND_STRL("REQUEST_URI")) : NULL;
    target = target ? target : SG(request_info).request_uri;
    append_part(label, target ? without_origin(target) : "", "?#");
}

char *cow_label_expand(const char *pattern)
{
    smart_str label = {0};
    const char *method = SG(request_info).request_method;
    for (const char *at = pattern ? pattern : ""; *at; at++) {
        int code = at[0] == '%' && at[1] && strchr("mu%", at[1]) ? *++at : 0;
        if (code == 'm') {
            append_part(&label, method ? method : "", "");
        } else if (code == 'u') {
            append_path(&label);
        } else {
            smart_str_appendc(&label, *at);
        }
    }
    smart_str_0(&label);
    const char *text = label.s ? ZSTR_VAL(label.s) : "";
    char *result = text[strspn(text, " ")] ? pestrdup(text, true) : NULL;
    smart_str_free(&label);
    return result;
}

const char *cow_label_given(void)
{
    return given;
}

void cow_label_forget(void)
{
    pefree(given, true);
    given = NULL;
}

PHP_FUNCTION(cowtrace_label)
{
    zend_string *label;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &label) == FAILURE) {
        RETURN_THROWS();
    }
    cow_label_forget();
    if (ZSTR_VAL(label)[0]) {
        given = pestrndup(ZSTR_VAL(label), MIN(ZSTR_LEN(label), LONGEST_PART), true);
    }
}
