#include "src/observe/builtins.h"

#include "src/engine/c_stack.h"
#include "src/engine/signatures.h"
#include "src/observe/copies.h"
#include "src/observe/made.h"
#include "src/observe/overdraft.h"
#include "src/observe/own_time.h"

/* No table with less capacity is large. */
#define LEAST_CAPACITY 32

/* So many observed calls may be nested past the C stack's room. Those that take a callback stop at
 * half of that, which leaves the built-ins inside their recursion observed. */
#define MOST_DEEP_CALLS 4

static const struct {
    const char *name;
    cow_rebuild does;
} rebuilds[] = {
    {"array_merge", COW_RETURNS_ARRAY},       {"array_slice", COW_RETURNS_ARRAY},
    {"array_values", COW_RETURNS_ARRAY},      {"array_keys", COW_RETURNS_ARRAY},
    {"array_replace", COW_RETURNS_ARRAY},     {"array_splice", COW_REBUILDS_ARGUMENT},
    {"array_unshift", COW_REBUILDS_ARGUMENT}, {"array_shift", COW_SLIDES_ARGUMENT},
    {"substr", COW_RETURNS_STRING},
};

/* Lasts as long as the process. A closure or a subclass gets the pointer with its copy of the
 * function. */
typedef struct builtin {
    zif_handler original;
    cow_signature signature;
    cow_rebuild does;
    const char *name; /* of a function; a method's is made when it is needed */
    struct builtin *next;
} builtin;

static builtin *wrapped;
static int slot = -1;
static bool lists_rebuilds;
static COW_THREAD unsigned deep_calls;

static zend_always_inline const builtin *builtin_of(const zend_execute_data *call)
{
    return call->func->internal_function.reserved[slot];
}

static size_t bytes_of(const zval *value)
{
    if (Z_TYPE_P(value) == IS_STRING) {
        return Z_STRLEN_P(value);
    }
    return Z_TYPE_P(value) == IS_ARRAY ? cow_array_bytes(Z_ARR_P(value)) : 0;
}

typedef struct {
    uint32_t index;
    bool has_company; /* another argument brings data of its own */
} input;

/* The argument that the result is taken to come from: the largest, but a large text before a table
 * of things to replace in it. */
static input input_of(const builtin *called, const zend_execute_data *call)
{
    uint32_t count = MIN(ZEND_CALL_NUM_ARGS(call), UINT8_MAX);
    uint32_t chosen = 0;
    uint32_t with_data = 0;
    size_t most = 0;
    for (uint32_t i = 0; i < count && called->does <= COW_RETURNS_ARRAY; i++) {
        const zval *value = cow_argument(call, i);
        size_t size = i + 1 == called->signature.output ? 0 : bytes_of(value);
        with_data += size >= COW_LARGE ||
                     (size > 0 && Z_REFCOUNTED_P(value) && called->signature.returns_string);
        if (called->does) {
            size = Z_TYPE_P(value) == IS_ARRAY ? Z_ARR_P(value)->nNumOfElements : 0;
        } else if (Z_TYPE_P(value) == IS_STRING && size >= COW_LARGE) {
            size += SIZE_MAX / 2;
        }
        if (size > most) {
            chosen = i;
            most = size;
        }
    }
    return (input){chosen, with_data > 1};
}

/* The longest string in a small array that is joined, or null. */
static const zval *longest_element(const zend_execute_data *call, input *taken)
{
    const zval *longest = &EG(uninitialized_zval);
    for (uint32_t i = 0; i < MIN(ZEND_CALL_NUM_ARGS(call), UINT8_MAX); i++) {
        const zval *parts = cow_argument(call, i);
        for (uint32_t at = 0; Z_TYPE_P(parts) == IS_ARRAY && at < Z_ARR_P(parts)->nNumUsed; at++) {
            const zval *part = cow_element_at(Z_ARR_P(parts), at);
            if (Z_TYPE_P(part) == IS_STRING && Z_STRLEN_P(part) > bytes_of(longest)) {
                longest = part;
                *taken = (input){i, true};
            }
        }
    }
    return longest;
}

/* How much of the input went into the result. A lexer that takes one short token at a time from a
 * long text gets a table with each, but goes over the text once. */
static size_t coverage(const cow_made *made, const zval *source)
{
    if (Z_TYPE_P(source) == IS_ARRAY) {
        return Z_TYPE_P(made->value) == IS_ARRAY ? made->elements : Z_ARR_P(source)->nNumOfElements;
    }
    size_t covered = MAX(made->characters, made->elements);
    return covered >= COW_LARGE || covered * 4 >= bytes_of(source) ? covered : 0;
}

/* Returns whether it was a copy. */
static bool add_copy(const builtin *called, zend_execute_data *call, const cow_made *made)
{
    zend_execute_data *frame = cow_frame_payer(call);
    if (!frame || ZEND_CALL_NUM_ARGS(call) == 0) {
        return false;
    }
    input taken = input_of(called, call);
    const zval *source = cow_argument(call, taken.index);
    if (called->signature.joins && bytes_of(source) < COW_LARGE) {
        source = longest_element(call, &taken);
    }
    bool rebuild = called->does && lists_rebuilds;
    if (!rebuild && (made->bytes < COW_LARGE || bytes_of(source) < COW_LARGE)) {
        return false;
    }
    const zval *typed = made->value ? made->value : source;
    cow_copies_add_made(&(cow_sighting){
        .copy = {.type = Z_TYPE_P(typed) == IS_STRING ? COW_STRING : COW_ARRAY,
                 .kind = rebuild ? COW_REBUILD : COW_DERIVED,
                 .via = called->name ? called->name
                                     : cow_code_function(&cow_request_code, call->func)->name,
                 .bytes = made->bytes,
                 .elements = made->elements,
                 .refcount = Z_REFCOUNTED_P(source) ? Z_REFCOUNT_P(source) : 0,
                 .reference = Z_ISREF_P(ZEND_CALL_ARG(call, taken.index + 1))},
        .top = call,
        .frame = frame,
        .opline = cow_frame_opline(frame),
        .from = made->value && bytes_of(source) > 0 ? Z_COUNTED_P(source) : NULL,
        .result = made->value,
        .covered = made->value ? coverage(made, source) : 0,
        .subject = COW_SUBJECT_INPUT,
        .input = (uint8_t)taken.index,
        .mixed = taken.has_company || called->signature.takes_callback,
    });
    return true;
}

/* What was returned, or else what was put into a reference, as by preg_match(). */
static const zval *outcome_of(const builtin *called, const zend_execute_data *call,
                              const zval *result)
{
    uint32_t output = called->signature.output;
    if (called->signature.returns) {
        return result;
    }
    return output && output <= ZEND_CALL_NUM_ARGS(call) ? cow_argument(call, output - 1)
                                                        : &EG(uninitialized_zval);
}

static cow_made measure(const builtin *called, const zend_execute_data *call, const zval *result,
                        bool called_back)
{
    if (called->does) {
        return cow_made_by_rebuild(called->does, call, result);
    }
    /* What is new inside the result of a callback is the callback's work. */
    const zval *value = outcome_of(called, call, result);
    bool pieces = !(called->signature.takes_callback && (called_back || COW_THREADED)) &&
                  (!called->signature.takes_array || Z_TYPE_P(value) != IS_ARRAY ||
                   cow_made_has_pieces(Z_ARR_P(value)));
    return cow_made_anew(value, pieces);
}

static double seconds_of(const builtin *called, const cow_made *made, const cow_own_time *timing)
{
    double seconds = !timing->frame || (COW_THREADED && called->signature.takes_callback)
                         ? cow_own_time_of_copying(made->bytes)
                         : timing->seconds;
    if (called->does == COW_SLIDES_ARGUMENT || Z_TYPE_P(made->value) != IS_ARRAY) {
        return seconds;
    }
    return seconds + MIN(seconds, cow_own_time_of_freeing(Z_ARR_P(made->value)));
}

/* A merge into an empty array hands the other one back. That is no copy, so no check sees its keys.
 */
static void note_uncopied_keys(zend_execute_data *call, const zval *result)
{
    const zval *added =
        ZEND_CALL_NUM_ARGS(call) == 2 ? cow_argument(call, 1) : &EG(uninitialized_zval);
    bool map = Z_TYPE_P(added) == IS_ARRAY && Z_TYPE_P(result) == IS_ARRAY &&
               Z_ARR_P(added) == Z_ARR_P(result) && Z_ARR_P(added)->nNumOfElements > 0 &&
               !HT_IS_PACKED(Z_ARR_P(added));
    zend_execute_data *frame = map ? cow_frame_payer(call) : NULL;
    if (frame) {
        cow_code_running(&cow_request_code, frame)->merged_unseen_keys = true;
    }
}

static zend_never_inline void conclude(const builtin *called, zend_execute_data *call,
                                       const zval *result, const cow_own_time *timing)
{
    /* A call is one copy at most, and the probe may have seen it first. */
    bool recorded = timing->duplicated;
    if (recorded && !timing->called_back) {
        cow_copies_charge(timing->seconds);
    } else if (!recorded && (!EG(exception) || called->does == COW_RETURNS_STRING)) {
        cow_made made = measure(called, call, result, timing->called_back);
        recorded = made.bytes >= (called->does && lists_rebuilds ? 1 : COW_LARGE) &&
                   add_copy(called, call, &made);
        if (recorded) {
            cow_copies_charge(seconds_of(called, &made, timing));
        } else if (called->does == COW_RETURNS_ARRAY) {
            note_uncopied_keys(call, result);
        }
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

/* Most calls with a large argument make something small: a token, a hash, a yes or no. */
static zend_always_inline bool may_have_made(const builtin *called, const zval *result)
{
    if (Z_TYPE_P(result) == IS_STRING && called->does <= COW_RETURNS_STRING) {
        return Z_STRLEN_P(result) >= COW_LARGE;
    }
    return Z_REFCOUNTED_P(result) || called->does >= COW_REBUILDS_ARGUMENT ||
           !called->signature.returns;
}

static zend_never_inline void ZEND_FASTCALL observe(zend_execute_data *call, zval *result)
{
    const builtin *called = builtin_of(call);
    if (cow_limit_is_overdrawn()) {
        called->original(call, result);
        return;
    }
    cow_own_time outer;
    cow_own_time_begin(call, &outer);
    called->original(call, result);
    if ((may_have_made(called, result) || cow_limit_is_overdrawn()) && cow_listening.first) {
        cow_own_time timing = cow_own_time_end(&outer);
        conclude(called, call, result, &timing);
    } else {
        cow_own_time_discard(&outer);
    }
}

/* A small array may hold a large string, which only the result shows cheaply. */
static zend_never_inline void ZEND_FASTCALL observe_join(zend_execute_data *call, zval *result)
{
    builtin_of(call)->original(call, result);
    if (Z_TYPE_P(result) == IS_STRING && Z_STRLEN_P(result) >= COW_LARGE && cow_listening.first) {
        conclude(builtin_of(call), call, result, &(cow_own_time){0});
    }
}

static zend_never_inline void count_deep_call(zend_execute_data *call, zval *result,
                                              zif_handler observer)
{
    deep_calls++;
    observer(call, result);
    deep_calls--;
}

/* An observer's frame stays on the C stack while the built-in calls back, so in a recursion it
 * steps aside. Each way ends in a jump. */
static zend_never_inline void observe_deep(zend_execute_data *call, zval *result,
                                           zif_handler observer)
{
    const builtin *called = builtin_of(call);
    if (deep_calls < (called->signature.takes_callback ? MOST_DEEP_CALLS / 2 : MOST_DEEP_CALLS)) {
        count_deep_call(call, result, observer);
    } else {
        cow_listeners_note_gap(COW_GAP_DEEP_BUILTINS);
        called->original(call, result);
    }
}

static zend_always_inline void observe_with(zif_handler observer, zend_execute_data *call,
                                            zval *result)
{
    if (EXPECTED(cow_c_stack_has_room())) {
        observer(call, result);
    } else {
        observe_deep(call, result, observer);
    }
}

/* The wrappers run for every call of several hundred built-ins, so each tests no more than its
 * signature needs, and ends in a jump. */

static zend_always_inline bool may_be_large(const zval *value)
{
    if (EXPECTED(Z_TYPE_P(value) == IS_STRING)) {
        return Z_STRLEN_P(value) >= COW_LARGE;
    }
    return Z_TYPE_P(value) == IS_ARRAY && Z_ARR_P(value)->nTableSize >= LEAST_CAPACITY;
}

static zend_always_inline void pass_on(zend_execute_data *call, zval *result, bool observed)
{
    if (UNEXPECTED(observed)) {
        observe_with(observe, call, result);
    } else {
        builtin_of(call)->original(call, result);
    }
}

#define IS_LARGE(position)                                                                         \
    (ZEND_CALL_NUM_ARGS(execute_data) >= (position) &&                                             \
     may_be_large(ZEND_CALL_ARG(execute_data, position)))

static ZEND_NAMED_FUNCTION(wrap_one)
{
    pass_on(execute_data, return_value, IS_LARGE(1) && cow_listening.derived);
}

static ZEND_NAMED_FUNCTION(wrap_two)
{
    pass_on(execute_data, return_value, (IS_LARGE(1) || IS_LARGE(2)) && cow_listening.derived);
}

static ZEND_NAMED_FUNCTION(wrap_join)
{
    if (cow_listening.derived && !IS_LARGE(1) && !IS_LARGE(2)) {
        observe_with(observe_join, execute_data, return_value);
    } else {
        pass_on(execute_data, return_value, cow_listening.derived);
    }
}

static ZEND_NAMED_FUNCTION(wrap_three)
{
    pass_on(execute_data, return_value,
            cow_listening.derived && (IS_LARGE(1) || IS_LARGE(2) || IS_LARGE(3)));
}

static ZEND_NAMED_FUNCTION(wrap_many)
{
    const zval *value = ZEND_CALL_ARG(execute_data, 1);
    const zval *end = value + (cow_listening.derived ? ZEND_CALL_NUM_ARGS(execute_data) : 0);
    while (value < end && !may_be_large(value)) {
        value++;
    }
    pass_on(execute_data, return_value, value < end);
}

static ZEND_NAMED_FUNCTION(wrap_reference)
{
    pass_on(execute_data, return_value,
            cow_listening.derived && ZEND_CALL_NUM_ARGS(execute_data) > 0 &&
                may_be_large(cow_argument(execute_data, 0)));
}

static ZEND_NAMED_FUNCTION(wrap_array_rebuild)
{
    pass_on(execute_data, return_value, cow_listening.first != NULL);
}

/* Lexers take short pieces of a long text all the time. */
static ZEND_NAMED_FUNCTION(wrap_substr)
{
    uint32_t count = ZEND_CALL_NUM_ARGS(execute_data);
    const zval *text = ZEND_CALL_ARG(execute_data, 1);
    const zval *length = ZEND_CALL_ARG(execute_data, 3);
    bool small =
        count == 0 || (Z_TYPE_P(text) == IS_STRING && Z_STRLEN_P(text) < COW_LARGE) ||
        (count == 3 && Z_TYPE_P(length) == IS_LONG && (zend_ulong)Z_LVAL_P(length) < COW_LARGE);
    pass_on(execute_data, return_value,
            !small && cow_listening.first && (lists_rebuilds || cow_listening.derived));
}

/* NULL for a built-in that makes no array or string from another. */
static zif_handler wrapper_for(const builtin *each)
{
    static const zif_handler by_reach[] = {NULL, wrap_one, wrap_two, wrap_three, wrap_many};
    if (each->does == COW_RETURNS_STRING) {
        return wrap_substr;
    }
    if (each->does && lists_rebuilds) {
        return wrap_array_rebuild;
    }
    if (each->does >= COW_REBUILDS_ARGUMENT) {
        return wrap_reference;
    }
    if (each->signature.joins && each->signature.reach <= 2) {
        return wrap_join;
    }
    return each->signature.returns || each->signature.output
               ? by_reach[MIN(each->signature.reach, 4)]
               : NULL;
}

static void wrap(zend_internal_function *function)
{
    builtin each = {.original = function->handler,
                    .signature = cow_signature_of(function),
                    .name = function->scope ? NULL : ZSTR_VAL(function->function_name),
                    .next = wrapped};
    for (size_t i = 0; each.name && i < sizeof rebuilds / sizeof *rebuilds; i++) {
        each.does = strcmp(each.name, rebuilds[i].name) == 0 ? rebuilds[i].does : each.does;
    }
    zif_handler wrapper = wrapper_for(&each);
    if (wrapper && !function->reserved[slot]) {
        wrapped = pemalloc(sizeof each, true);
        *wrapped = each;
        function->reserved[slot] = wrapped;
        function->handler = wrapper;
        cow_builtin_require_frame(function);
    }
}

void cow_builtins_wrap(int own_slot, bool as_rebuilds)
{
    slot = own_slot;
    lists_rebuilds = as_rebuilds;
    cow_each_builtin(wrap);
}

void cow_builtins_request_start(void)
{
    deep_calls = 0;
}

/* The engine makes some built-ins on the fly, and leaves their `reserved` unset. */
static bool is_wrapped(const zend_internal_function *function)
{
    zif_handler handler = function->handler;
    return handler == wrap_one || handler == wrap_two || handler == wrap_three ||
           handler == wrap_many || handler == wrap_join || handler == wrap_reference ||
           handler == wrap_array_rebuild || handler == wrap_substr;
}

static void unwrap(zend_internal_function *function)
{
    if (is_wrapped(function)) {
        function->handler = ((const builtin *)function->reserved[slot])->original;
    }
}

void cow_builtins_unwrap(void)
{
    if (wrapped) {
        cow_each_builtin(unwrap);
    }
    while (wrapped) {
        builtin *next = wrapped->next;
        pefree(wrapped, true);
        wrapped = next;
    }
}

bool cow_builtins_failed(zend_execute_data *call, size_t bytes)
{
    bool recorded = is_wrapped(&call->func->internal_function) &&
                    add_copy(builtin_of(call), call, &(cow_made){.bytes = bytes});
    if (recorded) {
        cow_copies_charge(0);
    }
    return recorded;
}
