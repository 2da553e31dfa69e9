#include "src/api/log.h"

#include "src/report/limits.h"
#include "src/report/text.h"

void cow_log(const char *format, ...)
{
    cow_limits limits = cow_limits_lift();
    va_list arguments;
    va_start(arguments, format);
    zend_string *message = zend_vstrpprintf(0, format, arguments);
    va_end(arguments);

    smart_str line = {0};
    smart_str_appends(&line, "cowtrace: ");
    cow_text_foreign(&line, ZSTR_VAL(message), ZSTR_LEN(message));
    smart_str_0(&line);
    php_log_err(ZSTR_VAL(line.s));
    smart_str_free(&line);
    zend_string_release(message);
    cow_limits_restore(&limits);
}
