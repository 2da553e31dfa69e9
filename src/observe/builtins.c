#include "src/observe/builtins.h"

#include "src/engine/frames.h"
#include "src/observe/copies.h"
#include "src/observe/overdraft.h"
#include "src/observe/strings.h"

typedef enum {
    RETURNS_ARRAY,
    RETURNS_STRING,
    REBUILDS_ARGUMENT,
    SLIDES_ARGUMENT,
} behaviour;

#define BUILTINS(X)                                                                                \
    X(array_merge, RETURNS_ARRAY)                                                                  \
    X(array_slice, RETURNS_ARRAY)                                                                  \
    X(array_values, RETURNS_ARRAY)                                                                 \
    X(array_keys, RETURNS_ARRAY)                                                                   \
    X(array_replace, RETURNS_ARRAY)                                                                \
    X(array_splice, REBUILDS_ARGUMENT)                                                             \
    X(array_unshift, REBUILDS_ARGUMENT)                                                            \
    X(array_shift, SLIDES_ARGUMENT)                                                                \
    X(substr, RETURNS_STRING)

typedef struct {
    const char *name;
    behaviour does;
    zif_handler wrapper;
    zif_handler original;
} builtin;

#define AS_INDEX(name, does) INDEX_##name,
enum {
    BUILTINS(AS_INDEX) BUILTIN_COUNT
};

static builtin builtins[BUILTIN_COUNT];

static const zval *argument(const zend_execute_data *call, uint32_t index)
{
    zval *value = ZEND_CALL_ARG(call, index + 1);
    ZVAL_DEREF(value);
    return value;
}

static uint32_t largest_argument(const builtin *called, const zend_execute_data *call)
{
    uint32_t largest = 0;
    for (uint32_t i = 1;
         called->does == RETURNS_ARRAY && i < MIN(ZEND_CALL_NUM_ARGS(call), UINT8_MAX); i++) {
        if (Z_TYPE_P(argument(call, i)) == IS_ARRAY &&
            Z_TYPE_P(argument(call, largest)) == IS_ARRAY &&
            Z_ARR_P(argument(call, i))->nNumOfElements >
                Z_ARR_P(argument(call, largest))->nNumOfElements) {
            largest = i;
        }
    }
    return largest;
}

static void add_rebuild(const builtin *called, zend_execute_data *call, size_t bytes,
                        size_t elements)
{
    zend_execute_data *frame = cow_frame_payer(call);
    if (!frame || ZEND_CALL_NUM_ARGS(call) == 0) {
        return;
    }
    uint32_t input = largest_argument(called, call);
    const zval *source = argument(call, input);
    cow_copies_add(&(cow_sighting){
        .copy = {.type = called->does == RETURNS_STRING ? COW_STRING : COW_ARRAY,
                 .kind = COW_REBUILD,
                 .via = called->name,
                 .bytes = bytes,
                 .elements = elements,
                 .refcount = Z_REFCOUNTED_P(source) ? Z_REFCOUNT_P(source) : 0,
                 .reference = Z_ISREF_P(ZEND_CALL_ARG(call, input + 1))},
        .top = call,
        .frame = frame,
        .opline = cow_frame_opline(frame),
        .subject = COW_SUBJECT_INPUT,
        .input = (uint8_t)input,
    });
}

/* Built-ins hand an argument back, or change it in place, where they can. */
static bool is_an_argument(const zend_execute_data *call, const zval *result)
{
    for (uint32_t i = 0; i < ZEND_CALL_NUM_ARGS(call); i++) {
        if (Z_TYPE_P(argument(call, i)) == Z_TYPE_P(result) &&
            Z_PTR_P(argument(call, i)) == Z_PTR_P(result)) {
            return true;
        }
    }
    return false;
}

/* array_shift() slides a list down. In a map it renumbers the integer keys, if there are any. */
static size_t bytes_moved(const zend_array *array)
{
    return array->nNextFreeElement > 0 ? array->nNumOfElements * cow_element_size(array) : 0;
}

/* From 8.3 on, a temporary first argument is grown in place. The others are still copied into it,
 * which is a rebuild if they make up most of the result. */
static bool is_mostly_copied_into(const zend_execute_data *call, const zval *result)
{
    size_t copied = 0;
    for (uint32_t i = 1; i < ZEND_CALL_NUM_ARGS(call); i++) {
        const zval *other = argument(call, i);
        if (Z_TYPE_P(other) == IS_ARRAY && Z_ARR_P(other) != Z_ARR_P(result)) {
            copied += Z_ARR_P(other)->nNumOfElements;
        }
    }
    return copied * 2 > Z_ARR_P(result)->nNumOfElements;
}

static bool measure_array(const builtin *called, zend_execute_data *call, const zval *result)
{
    const zval *made = called->does == RETURNS_ARRAY ? result : argument(call, 0);
    if (Z_TYPE_P(made) != IS_ARRAY || Z_ARR_P(made)->nNumOfElements == 0) {
        return false;
    }
    size_t bytes = called->does == SLIDES_ARGUMENT ? bytes_moved(Z_ARR_P(made))
                                                   : cow_array_bytes(Z_ARR_P(made));
    if (bytes > 0 &&
        (made != result || !is_an_argument(call, made) || is_mostly_copied_into(call, made))) {
        add_rebuild(called, call, bytes, Z_ARR_P(made)->nNumOfElements);
        return true;
    }
    return false;
}

static zend_always_inline void observe_call(const builtin *called, behaviour does,
                                            zend_execute_data *call, zval *result)
{
    if (!cow_listening.first || cow_limit_is_overdrawn()) {
        called->original(call, result);
        return;
    }
    cow_latest.top = NULL;
    called->original(call, result);
    /* A call is one copy at most, and the probe may have seen it first. */
    bool recorded = cow_latest.top == call;
    if (does == RETURNS_STRING) {
        if (Z_TYPE_P(result) == IS_STRING && Z_STRLEN_P(result) >= COW_LARGE_STRING &&
            !is_an_argument(call, result)) {
            add_rebuild(called, call, cow_new_string_bytes(Z_STR_P(result)), Z_STRLEN_P(result));
            recorded = true;
        }
    } else if (!EG(exception) && !recorded) {
        recorded = measure_array(called, call, result);
    }
    if (cow_limit_is_overdrawn()) {
        /* Some built-ins give up rather than take a large block. A chunk may have been for
         * anything. */
        size_t refused = cow_overdraft_bytes(cow_limit_overdraft().message);
        if (recorded || (refused > ZEND_MM_CHUNK_SIZE && cow_builtins_failed(call, refused))) {
            cow_overdraft_blame_latest();
        }
    }
}

#define AS_WRAPPER(name, does)                                                                     \
    static ZEND_NAMED_FUNCTION(wrap_##name)                                                        \
    {                                                                                              \
        observe_call(&builtins[INDEX_##name], does, execute_data, return_value);                   \
    }
BUILTINS(AS_WRAPPER)

#define AS_ENTRY(name, does) {#name, does, wrap_##name, NULL},
static builtin builtins[BUILTIN_COUNT] = {BUILTINS(AS_ENTRY)};

void cow_builtins_wrap(void)
{
    for (builtin *each = builtins; each < builtins + BUILTIN_COUNT; each++) {
        each->original = cow_builtin_replace(each->name, each->wrapper);
    }
}

void cow_builtins_unwrap(void)
{
    for (const builtin *each = builtins; each < builtins + BUILTIN_COUNT; each++) {
        if (each->original) {
            cow_builtin_replace(each->name, each->original);
        }
    }
}

bool cow_builtins_failed(zend_execute_data *call, size_t bytes)
{
    for (const builtin *each = builtins; each < builtins + BUILTIN_COUNT; each++) {
        if (call->func->internal_function.handler == each->wrapper) {
            add_rebuild(each, call, bytes, 0);
            return true;
        }
    }
    return false;
}
