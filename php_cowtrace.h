/* The module's entry and its state. */

#ifndef PHP_COWTRACE_H
#define PHP_COWTRACE_H

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "src/record/record.h"

#define PHP_COWTRACE_VERSION "0.1.0"

extern zend_module_entry cowtrace_module_entry;
#define phpext_cowtrace_ptr &cowtrace_module_entry

/* The call hook's state on one C stack. It fits in a pointer, for a fiber to keep. */
typedef struct {
    int16_t headroom; /* calls that may still nest; negative past the limit */
    uint16_t holds;   /* reasons why the hook must stay in, traced or not */
} cow_call_state;

ZEND_BEGIN_MODULE_GLOBALS(cowtrace)
    /* The records that take copies now. NULL is all that a hook needs to see while nothing is
     * traced. */
    cow_record *listening;
    cow_code code;

    cow_record trace; /* of cowtrace_start() */
    bool running;
    struct cow_measurement *measurements; /* of cowtrace_measure(), innermost first */

    cow_call_state calls;
    cow_function *called; /* those with calls to hand over */
    bool in_request;

    bool stepping;        /* a listening record wants steps */
    HashTable statements; /* frame to the line of its running statement */

    /* The latest copy, to tell whether it is the one that exhausts memory_limit. */
    struct {
        uint64_t number;
        const zend_execute_data *top;
        const zend_op *opline;
        size_t bytes;
        size_t usage_before; /* under a soft limit; 0 if that was already overdrawn */
    } latest;

    char *output_path; /* cowtrace.output made absolute, or NULL */
    bool automatic;    /* this request is saved there when it ends */
    bool forked;
    uint64_t saved; /* reports that this process has saved */

    /* Settings. */
    cow_options defaults;
    char *output;
    double sample_rate;
ZEND_END_MODULE_GLOBALS(cowtrace)

COW_HIDDEN ZEND_EXTERN_MODULE_GLOBALS(cowtrace)
#define COW_G(member) ZEND_MODULE_GLOBALS_ACCESSOR(cowtrace, member)

#if defined(ZTS) && defined(COMPILE_DL_COWTRACE)
ZEND_TSRMLS_CACHE_EXTERN()
#endif

#endif
