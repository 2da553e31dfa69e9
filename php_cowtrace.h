/* The module's entry and the values of its settings. */

#ifndef PHP_COWTRACE_H
#define PHP_COWTRACE_H

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "src/record/record.h"

#define PHP_COWTRACE_VERSION "0.1.0"

extern zend_module_entry cowtrace_module_entry;
#define phpext_cowtrace_ptr &cowtrace_module_entry

ZEND_BEGIN_MODULE_GLOBALS(cowtrace)
    cow_options defaults;
    char *output;
    char *label;
    double sample_rate;
ZEND_END_MODULE_GLOBALS(cowtrace)

COW_HIDDEN ZEND_EXTERN_MODULE_GLOBALS(cowtrace)
#define COW_G(member) ZEND_MODULE_GLOBALS_ACCESSOR(cowtrace, member)

#if defined(ZTS) && defined(COMPILE_DL_COWTRACE)
ZEND_TSRMLS_CACHE_EXTERN()
#endif

#endif
