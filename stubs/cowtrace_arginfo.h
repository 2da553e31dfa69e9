/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 5db3682ca6cb2e7034efbc82ead2addc1adcfe1c */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cowtrace_start, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, min_bytes, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, max_events, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, stack_depth, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, native_stack, _IS_BOOL, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, holders, _IS_BOOL, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, steps, _IS_BOOL, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, derived, _IS_BOOL, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, memory, _IS_BOOL, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, calls, _IS_BOOL, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cowtrace_stop, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

#define arginfo_cowtrace_reset arginfo_cowtrace_stop

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cowtrace_running, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cowtrace_report, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cowtrace_summary, 0, 0, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, report, IS_ARRAY, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, top, IS_LONG, 0, "10")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, sort, IS_STRING, 0, "\"time\"")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, derived, _IS_BOOL, 0, "true")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, colour, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cowtrace_verdict, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, report, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cowtrace_own_code, 0, 2, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, report, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, rows, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cowtrace_format, 0, 2, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, unit, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_DOUBLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cowtrace_source, 0, 4, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, report, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, file, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, first, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, last, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cowtrace_measure, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, work, IS_CALLABLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cowtrace_untraced, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, work, IS_CALLABLE, 0)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, arguments, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cowtrace_label, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, label, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cowtrace_save, 0, 0, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, path, IS_STRING, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, label, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cowtrace_inspect, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, variable, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cowtrace_heap, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, namespaces, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_cowtrace_shares, 0, 2, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, a, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, b, IS_MIXED, 0)
ZEND_END_ARG_INFO()


ZEND_FUNCTION(cowtrace_start);
ZEND_FUNCTION(cowtrace_stop);
ZEND_FUNCTION(cowtrace_reset);
ZEND_FUNCTION(cowtrace_running);
ZEND_FUNCTION(cowtrace_report);
ZEND_FUNCTION(cowtrace_summary);
ZEND_FUNCTION(cowtrace_verdict);
ZEND_FUNCTION(cowtrace_own_code);
ZEND_FUNCTION(cowtrace_format);
ZEND_FUNCTION(cowtrace_source);
ZEND_FUNCTION(cowtrace_measure);
ZEND_FUNCTION(cowtrace_untraced);
ZEND_FUNCTION(cowtrace_label);
ZEND_FUNCTION(cowtrace_save);
ZEND_FUNCTION(cowtrace_inspect);
ZEND_FUNCTION(cowtrace_heap);
ZEND_FUNCTION(cowtrace_shares);


static const zend_function_entry ext_functions[] = {
	ZEND_FE(cowtrace_start, arginfo_cowtrace_start)
	ZEND_FE(cowtrace_stop, arginfo_cowtrace_stop)
	ZEND_FE(cowtrace_reset, arginfo_cowtrace_reset)
	ZEND_FE(cowtrace_running, arginfo_cowtrace_running)
	ZEND_FE(cowtrace_report, arginfo_cowtrace_report)
	ZEND_FE(cowtrace_summary, arginfo_cowtrace_summary)
	ZEND_FE(cowtrace_verdict, arginfo_cowtrace_verdict)
	ZEND_FE(cowtrace_own_code, arginfo_cowtrace_own_code)
	ZEND_FE(cowtrace_format, arginfo_cowtrace_format)
	ZEND_FE(cowtrace_source, arginfo_cowtrace_source)
	ZEND_FE(cowtrace_measure, arginfo_cowtrace_measure)
	ZEND_FE(cowtrace_untraced, arginfo_cowtrace_untraced)
	ZEND_FE(cowtrace_label, arginfo_cowtrace_label)
	ZEND_FE(cowtrace_save, arginfo_cowtrace_save)
	ZEND_FE(cowtrace_inspect, arginfo_cowtrace_inspect)
	ZEND_FE(cowtrace_heap, arginfo_cowtrace_heap)
	ZEND_FE(cowtrace_shares, arginfo_cowtrace_shares)
	ZEND_FE_END
};
