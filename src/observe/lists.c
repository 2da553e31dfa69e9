#include "src/observe/lists.h"

#include "src/engine/frames.h"
#include "src/engine/oplines.h"
#include "src/engine/sizes.h"
#include "src/engine/uses.h"
#include "src/heap/exclusive.h"
#include "src/observe/allocations.h"
#include "src/observe/watching.h"
#include "src/snapshot/lookup.h"

#include "ext/spl/spl_array.h"

#define LEAST_BYTES ((size_t)256 << 10)
#define LEAST_PART 32

#define CALLERS_SEARCHED 4
#define DESTRUCTOR_REACH 8
#define BUILDERS_READ 8
#define SAMPLES 16
#define KNOWN_LOOPS 16

/* The latest whole list, for as long as its table is there. */
static COW_THREAD struct {
    const zend_array *array;
    const void *block;
    const zend_op *loop;
    uint32_t line;         /* that made its elements */
    size_t line_bytes;     /* alive at the start */
    size_t element_bytes;  /* the part of that which is in this list; 0 if it cannot be told */
    uint32_t most_holders; /* that an element has while only the loop has it */
} open;

/* By loop, the most elements that were found not to be worth another look. */
static COW_THREAD uint32_t known_sizes[KNOWN_LOOPS];
static COW_THREAD uint32_t known_loops[KNOWN_LOOPS];

static void give_up(double share)
{
    COW_EACH_WATCHING(record) {
        cow_memory *memory = record->memory;
        for (cow_whole_list *list = memory->lists; list < memory->lists + memory->list_count;
             list++) {
            if (list->loop == open.loop) {
                list->needed |= share > 0.5;
                list->finding.bytes -= (size_t)((double)list->finding.bytes * share);
            }
        }
    }
}

static void close_list(void)
{
    cow_allocations_unwatch(open.block);
    open.array = open.block = NULL;
}

/* What a destructor or a shutdown function does with a buffer is no reason to have kept it. */
static bool is_cleaning_up(void)
{
    const zend_execute_data *frame = EG(current_execute_data);
    for (int i = 0; i < DESTRUCTOR_REACH && frame; i++, frame = frame->prev_execute_data) {
        const zend_class_entry *scope = cow_frame_is_php(frame) ? frame->func->common.scope : NULL;
        if (scope && scope->destructor == frame->func) {
            return true;
        }
    }
    return EG(flags) & EG_FLAGS_IN_SHUTDOWN;
}

static void note_use(const zend_array *array)
{
    if (array == open.array) {
        give_up(1);
        close_list();
    }
    COW_EACH_WATCHING(record) {
        const cow_dated_picture *latest = cow_memory_latest(record->memory);
        for (uint32_t i = 0; latest && i < latest->picture->branch_count; i++) {
            cow_branch *branch = &latest->picture->branches[i];
            if (branch->address == array && !branch->least_used && !is_cleaning_up()) {
                branch->least_used = array->nNumOfElements;
            }
        }
    }
}

void cow_lists_on_builtin(const zend_execute_data *call)
{
    /* A collection makes one for the loop. */
    if (call->func->common.scope == spl_ce_ArrayIterator) {
        return;
    }
    for (uint32_t i = 1; i <= MIN(ZEND_CALL_NUM_ARGS(call), 3); i++) {
        const zval *argument = ZEND_CALL_ARG(call, i);
        if (Z_TYPE_P(argument) == IS_ARRAY && Z_ARR_P(argument)->nNumOfElements >= COW_LEAST_LIST) {
            note_use(Z_ARR_P(argument));
        }
    }
}

/* The array in a collection's declared properties, or NULL. */
static const zend_array *items_of(const zend_object *object)
{
    for (int i = 0; object->ce->get_iterator && i < object->ce->default_properties_count; i++) {
        const zval *slot = &object->properties_table[i];
        if (Z_TYPE_P(slot) == IS_ARRAY && Z_ARR_P(slot)->nNumOfElements >= COW_LEAST_LIST) {
            return Z_ARR_P(slot);
        }
    }
    return NULL;
}

/* Whether all that holds the subject is variables that are read for this loop alone. */
static bool is_only_for_loop(const zend_execute_data *frame, const zval *subject)
{
    uint32_t holders = Z_REFCOUNT_P(subject);
    if (frame->opline->op1_type != IS_CV) {
        return holders == 1;
    }
    for (int i = 0; i <= CALLERS_SEARCHED && holders > 0 && frame && cow_frame_is_php(frame); i++) {
        const zend_op_array *code = &frame->func->op_array;
        for (int number = 0; number < code->last_var; number++) {
            const zval *slot = ZEND_CALL_VAR_NUM(frame, number);
            if (Z_TYPE_P(slot) != Z_TYPE_P(subject) || Z_COUNTED_P(slot) != Z_COUNTED_P(subject)) {
                continue;
            }
            if (!cow_variable_is_read_once(code, EX_NUM_TO_VAR(number), cow_frame_opline(frame))) {
                return false;
            }
            holders--;
        }
        frame = frame->prev_execute_data;
    }
    return holders == 0;
}

/* The block with most of an element's own bytes, and its size; NULL for one that has none. */
static const void *block_of(const zval *element, size_t *size)
{
    if (!Z_REFCOUNTED_P(element)) {
        return NULL;
    }
    if (Z_TYPE_P(element) == IS_OBJECT) {
        const zend_object *object = Z_OBJ_P(element);
        *size = cow_allocated(sizeof *object + zend_object_properties_size(object->ce));
        return (const char *)object - object->handlers->offset;
    }
    *size = Z_TYPE_P(element) == IS_STRING  ? cow_string_bytes(Z_STRLEN_P(element))
            : Z_TYPE_P(element) == IS_ARRAY ? sizeof(zend_array)
                                            : 0;
    return Z_COUNTED_P(element);
}

static size_t alive_of(uint32_t line)
{
    cow_profile now = cow_profile_take(cow_allocations_ledger(), NULL, 0);
    return cow_profile_bytes(&now, line);
}

static void keep(cow_memory *memory, const cow_whole_list *list)
{
    cow_whole_list *place = memory->lists;
    for (cow_whole_list *each = place; each < memory->lists + COW_MAX_WHOLE_LISTS; each++) {
        if (each->loop == list->loop) {
            place = each;
            break;
        }
        place = each->finding.bytes < place->finding.bytes ? each : place;
    }
    if (list->finding.bytes > place->finding.bytes) {
        *place = *list;
        memory->list_count = MAX(memory->list_count, (uint32_t)(place - memory->lists) + 1);
    }
}

static void describe(cow_whole_list *list, const zend_execute_data *frame, const zval *subject,
                     const zend_array *array)
{
    const cow_function *function = cow_code_running(&cow_request_code, frame);
    const cow_origin *grown = cow_allocations_origin(cow_table_block(array));
    cow_finding *finding = &list->finding;
    finding->kind = COW_FINDING_WHOLE;
    finding->type = IS_ARRAY;
    finding->count = array->nNumOfElements;
    finding->retainer = finding->twin = COW_NO_RETAINER;
    finding->loop = (cow_location){
        .file = function->file, .function = function->name, .line = frame->opline->lineno};
    finding->stored = cow_location_of(grown);
    finding->made = finding->stored.file ? finding->stored : finding->loop;
    list->address = array;
    if (Z_TYPE_P(subject) == IS_OBJECT) {
        finding->class_name = cow_code_name(&cow_request_code, ZSTR_VAL(Z_OBJCE_P(subject)->name));
    }
    if (frame->opline->op1_type == IS_CV) {
        const zend_string *name = frame->func->op_array.vars[EX_VAR_TO_NUM(frame->opline->op1.var)];
        char text[COW_TERM_SIZE / 2];
        snprintf(text, sizeof text, "$%s", ZSTR_VAL(name));
        cow_term_add(&list->name, COW_PART_CODE, text, 0);
    }
}

static void open_list(const zend_execute_data *frame, const zval *subject, const zend_array *array,
                      size_t bytes)
{
    const zval *middle = cow_element_at(array, array->nNumUsed / 2);
    size_t size = 0;
    const void *element = block_of(middle, &size);
    const cow_origin *bulk = cow_allocations_origin(size ? element : cow_table_block(array));
    if (!bulk) {
        return;
    }
    cow_whole_list list = {.loop = frame->opline,
                           .finding.bytes = bytes,
                           .bulk = bulk->source_line,
                           .bulk_bytes = alive_of(bulk->source_line),
                           .usage = cow_allocations_usage(),
                           .started = cow_allocations_clock()};
    describe(&list, frame, subject, array);
    cow_allocations_tick();
    COW_EACH_WATCHING(record) {
        keep(record->memory, &list);
    }
    close_list();
    if (cow_allocations_watch(cow_table_block(array))) {
        /* A collection's iterator may go over a copy, and outlive it. */
        bool copied = Z_TYPE_P(subject) == IS_OBJECT;
        open.array = array;
        open.block = cow_table_block(array);
        open.loop = list.loop;
        open.line = list.bulk;
        open.line_bytes = list.bulk_bytes;
        open.element_bytes = copied ? 0 : MIN(size * array->nNumOfElements, list.bulk_bytes);
        open.most_holders = 1 + copied;
    }
}

/* A string that is split into characters is a finding of another kind. */
static bool has_characters(const zend_array *array)
{
    const zval *first = cow_element_at(array, 0);
    const zval *middle = cow_element_at(array, array->nNumUsed / 2);
    return Z_TYPE_P(first) == IS_STRING && Z_STRLEN_P(first) == 1 &&
           Z_TYPE_P(middle) == IS_STRING && Z_STRLEN_P(middle) == 1;
}

/* Whether the code that built a list needed all of it at once: to sort it, to group values in it,
 * or to keep one for each key. Only the calls that have returned it are read. */
static bool had_to_be_whole(const zend_execute_data *frame, const zend_array *array)
{
    const cow_origin *grown = cow_allocations_origin(cow_table_block(array));
    if (!grown || !grown->function) {
        return false;
    }
    zend_execute_data *top = (zend_execute_data *)frame;
    const zend_op_array *code = cow_code_find(&cow_request_code, top, grown->function);
    bool of_keys = !strcmp(grown->via, "array_values") || !strcmp(grown->via, "array_keys");
    if (!strcmp(grown->via, "FETCH_DIM_W") || !strcmp(grown->via, "array_reverse") ||
        strstr(grown->via, "sort") ||
        (of_keys && !(code && cow_code_calls(code, "array_filter")))) {
        return true;
    }
    const cow_function *looping = cow_code_running(&cow_request_code, frame);
    for (uint32_t i = 0; grown->stack && i < MIN(grown->stack->depth, BUILDERS_READ); i++) {
        cow_sampled_frame caller = grown->stack->callers[i];
        if (caller.function == looping || !strcmp(caller.function->name, "{main}")) {
            break;
        }
        code = cow_code_find(&cow_request_code, top, caller.function);
        if (code && cow_code_reorders_from(code, caller.line)) {
            return true;
        }
    }
    return false;
}

void cow_lists_on_loop(const zend_execute_data *frame, const zval *subject)
{
    const zend_array *array =
        Z_TYPE_P(subject) == IS_ARRAY ? Z_ARR_P(subject) : items_of(Z_OBJ_P(subject));
    if (!array || !Z_REFCOUNTED_P(subject) || !cow_allocations_ledger()) {
        return;
    }
    note_use(array);
    uint32_t loop = (uint32_t)((uintptr_t)frame->opline / sizeof(zend_op));
    uint32_t slot = loop % KNOWN_LOOPS;
    if (!(HT_FLAGS(array) & HASH_FLAG_PACKED) ||
        (known_loops[slot] == loop && array->nNumOfElements <= known_sizes[slot]) ||
        (Z_TYPE_P(subject) == IS_OBJECT && GC_REFCOUNT(array) > 1)) {
        return;
    }
    known_loops[slot] = loop;
    known_sizes[slot] = array->nNumOfElements + array->nNumOfElements / 4;
    if (has_characters(array) || !is_only_for_loop(frame, subject) ||
        cow_loop_stores_its_value(frame->opline)) {
        return;
    }
    size_t bytes = cow_exclusive_bytes(array);
    size_t usage = cow_allocations_usage();
    if (bytes >= MAX(LEAST_BYTES, usage / LEAST_PART) && !had_to_be_whole(frame, array)) {
        open_list(frame, subject, array, MIN(bytes, usage));
    }
}

/* An array's elements go before its table does. */
void cow_lists_on_release(const void *block, bool resized)
{
    if (block != open.block) {
        return;
    }
    open.array = open.block = NULL;
    if (resized) {
        give_up(1);
    } else if (open.element_bytes > 0) {
        size_t freed = open.line_bytes - MIN(open.line_bytes, alive_of(open.line));
        double kept = 1 - (double)MIN(freed, open.element_bytes) / (double)open.element_bytes;
        give_up(kept > 0.25 ? kept : 0);
    }
}

void cow_lists_check(void)
{
    /* While the array is being freed it has no holder, and its slots are dead. */
    if (!open.array || GC_REFCOUNT(open.array) == 0) {
        return;
    }
    cow_reader reader;
    cow_reader_open(&reader);
    const zend_array *array = cow_read_array(&reader, open.array);
    uint32_t kept = 0;
    for (uint64_t i = 0; array && array->nNumUsed > 0 && i < SAMPLES; i++) {
        const zval *slot = cow_element_at(array, (uint32_t)(i * array->nNumUsed / SAMPLES));
        const zend_refcounted *value =
            Z_REFCOUNTED_P(slot) ? cow_read_counted(&reader, Z_COUNTED_P(slot), Z_TYPE_P(slot))
                                 : NULL;
        kept += value && GC_REFCOUNT(value) > open.most_holders;
    }
    cow_reader_close(&reader);
    if (kept > SAMPLES / 4) {
        give_up(1);
        close_list();
    }
}

void cow_lists_end(void)
{
    close_list();
    memset(known_sizes, 0, sizeof known_sizes);
}
