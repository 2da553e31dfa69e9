#include "src/summary/callers.h"

typedef struct {
    const cow_loaded *report;
    bool own;
    HashTable bytes; /* doubles, by the index of a frame */
    double cut_bytes;
    double total;
} tally;

/* A stack starts with any built-ins that the row called, then the row's own frame. */
static const zval *calling_frame(const tally *sum, const zend_array *stack)
{
    const zend_array *frames = cow_field_array(sum->report->fields, "frames");
    int seen = 0;
    const zval *index;
    ZEND_HASH_FOREACH_VAL(cow_field_array(stack, "frames"), index) {
        const zend_array *frame = cow_row_at(frames, index);
        if (cow_field_number(frame, "line") > 0 && ++seen > 1 &&
            !(sum->own && cow_is_in_library(sum->report, frame))) {
            return index;
        }
    }
    ZEND_HASH_FOREACH_END();
    return NULL;
}

static void add_row(tally *sum, const zend_array *row)
{
    double in_stacks = 0;
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(cow_field_array(row, "stacks"), entry) {
        const zend_array *stack = cow_as_array(entry);
        const zval *index = calling_frame(sum, stack);
        double bytes = cow_field_number(stack, "bytes");
        if (index) {
            zval *known = zend_hash_index_lookup(&sum->bytes, Z_LVAL_P(index));
            ZVAL_DOUBLE(known, cow_as_number(known) + bytes);
        } else if (cow_field_flag(stack, "cut")) {
            sum->cut_bytes += bytes;
        }
        in_stacks += bytes;
    }
    ZEND_HASH_FOREACH_END();
    sum->total += MAX(in_stacks, cow_field_number(row, "bytes"));
}

static void add_allocations_at(tally *sum, const zend_array *place)
{
    const zend_array *memory = cow_field_array(sum->report->fields, "memory");
    const zend_string *file = cow_field_text(place, "file");
    double number = cow_field_number(place, "line");
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(cow_field_array(memory, "lines"), entry) {
        const zend_array *line = cow_as_array(entry);
        /* Which line first needed a class says nothing about its compiled code. */
        if (file && cow_field_number(line, "line") == number &&
            !cow_field_is(line, "via", "INCLUDE_OR_EVAL") &&
            cow_field_is(line, "file", ZSTR_VAL(file))) {
            add_row(sum, line);
        }
    }
    ZEND_HASH_FOREACH_END();
}

static int larger_first(const void *first, const void *second)
{
    const cow_caller *a = first;
    const cow_caller *b = second;
    if (a->share != b->share) {
        return a->share > b->share ? -1 : 1;
    }
    return (a->index > b->index) - (a->index < b->index);
}

static cow_callers callers_of(const cow_loaded *report, const zend_array *row, bool own)
{
    tally sum = {.report = report, .own = own};
    zend_hash_init(&sum.bytes, 0, NULL, NULL, false);
    /* A line of the picture has a row for each opcode that allocated there. */
    if (!cow_is_number(cow_field(row, "blocks")) &&
        (cow_is_number(cow_field(row, "estimated_seconds")) ||
         zend_hash_num_elements(cow_field_array(row, "stacks")) > 0)) {
        add_row(&sum, row);
    } else {
        add_allocations_at(&sum, row);
    }

    const zend_array *frames = cow_field_array(report->fields, "frames");
    cow_callers callers = {
        .lines = safe_emalloc(zend_hash_num_elements(&sum.bytes), sizeof(cow_caller), 1),
        .cut_share = sum.cut_bytes / MAX(sum.total, 1),
    };
    zend_ulong index;
    const zval *bytes;
    ZEND_HASH_FOREACH_NUM_KEY_VAL(&sum.bytes, index, bytes) {
        callers.lines[callers.count++] =
            (cow_caller){cow_as_array(zend_hash_index_find(frames, index)), (zend_long)index,
                         Z_DVAL_P(bytes) / MAX(sum.total, 1)};
    }
    ZEND_HASH_FOREACH_END();
    qsort(callers.lines, callers.count, sizeof *callers.lines, larger_first);
    zend_hash_destroy(&sum.bytes);
    return callers;
}

cow_callers cow_direct_callers(const cow_loaded *report, const zend_array *row)
{
    return callers_of(report, row, false);
}

cow_callers cow_own_callers(const cow_loaded *report, const zend_array *row)
{
    return cow_is_in_library(report, row) ? callers_of(report, row, true) : (cow_callers){0};
}

void cow_callers_free(cow_callers *callers)
{
    if (callers->lines) {
        efree(callers->lines);
    }
}
