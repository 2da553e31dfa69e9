/* The functions that put a report into words. */

#include "src/api/functions.h"
#include "src/observe/trace.h"
#include "src/report/summary.h"

PHP_FUNCTION(cowtrace_summary)
{
    zend_array *report = NULL;
    zend_long top = 10;
    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|h!l", &report, &top) == FAILURE) {
        RETURN_THROWS();
    }
    if (top < 0) {
        zend_argument_value_error(2, "must be greater than or equal to 0");
        RETURN_THROWS();
    }
    if (report) {
        RETURN_STR(cow_summary(report, top));
    }
    zval current;
    cow_report_into(&current, cow_trace_record());
    RETVAL_STR(cow_summary(Z_ARR(current), top));
    zval_ptr_dtor_nogc(&current);
}

PHP_FUNCTION(cowtrace_verdict)
{
    zend_throw_error(NULL, "cowtrace_verdict() is not built yet");
}

PHP_FUNCTION(cowtrace_format)
{
    zend_throw_error(NULL, "cowtrace_format() is not built yet");
}

PHP_FUNCTION(cowtrace_source)
{
    zend_throw_error(NULL, "cowtrace_source() is not built yet");
}
