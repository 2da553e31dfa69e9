/* The summary's picture of the peak: who keeps it, who allocated it, and what could be saved. */

#include "src/summary/findings.h"
#include "src/summary/own_code.h"

/* A smaller peak is much of it PHP's own, and is not pictured unless something could be saved. */
#define LEAST_PEAK_BYTES (2048.0 * 1024)

/* The rows shown of each list, and their least share of the peak. */
#define MAX_ROWS 3
#define LEAST_SHARE 0.05

/* A retainer is shown by the deepest path that still has this much of it. */
#define MOST_OF_IT 0.9

static double bytes_of(const zend_array *row)
{
    return cow_field_number(row, "bytes");
}

static bool is_large(const cow_screen *screen, double bytes, double share)
{
    return bytes > 0 && bytes >= cow_figures_peak(&screen->report.figures) * share;
}

static void say_size_column(cow_screen *screen, double bytes, bool nested)
{
    smart_str size = {0};
    cow_text_bytes(&size, bytes);
    smart_str_0(&size);
    smart_str_append_printf(&screen->words, "%*s  ", nested ? 15 : 11, ZSTR_VAL(size.s));
    smart_str_free(&size);
}

/* The next retainer after this index that has this parent, or -1. Each list of children is in order
 * of size, and comes after its parent. */
static zend_long next_child(const zend_array *retainers, zend_long parent, zend_long after)
{
    for (zend_long index = after + 1; index < zend_hash_num_elements(retainers); index++) {
        const zval *own = cow_field(cow_as_array(zend_hash_index_find(retainers, index)), "parent");
        if ((Z_TYPE_P(own) == IS_LONG ? Z_LVAL_P(own) : -1) == parent) {
            return index;
        }
    }
    return -1;
}

static const zend_array *retainer_at(const zend_array *retainers, zend_long index)
{
    return cow_as_array(index >= 0 ? zend_hash_index_find(retainers, index) : NULL);
}

static zend_long deepest_path(const zend_array *retainers, zend_long index)
{
    double least = bytes_of(retainer_at(retainers, index)) * MOST_OF_IT;
    for (zend_long child;
         bytes_of(retainer_at(retainers, child = next_child(retainers, index, index))) >= least;) {
        index = child;
    }
    return index;
}

const zend_array *cow_largest_retainer(const zend_array *memory)
{
    const zend_array *retainers = cow_field_array(memory, "retainers");
    return retainer_at(retainers,
                       bytes_of(retainer_at(retainers, 0)) > 0 ? deepest_path(retainers, 0) : -1);
}

/* Shows the roots, for a parent of -1, and one level under each. */
static void put_retainers(cow_screen *screen, const zend_array *retainers, zend_long parent)
{
    bool nested = parent >= 0;
    zend_long index = parent;
    for (int rows = 0; rows < MAX_ROWS; rows++) {
        index = next_child(retainers, parent, index);
        if (!is_large(screen, bytes_of(retainer_at(retainers, index)),
                      LEAST_SHARE * (1 + nested))) {
            break;
        }
        zend_long shown = deepest_path(retainers, index);
        const zend_array *row = retainer_at(retainers, shown);
        say_size_column(screen, bytes_of(row), nested);
        cow_screen_line(screen, COW_PLAIN, COW_SAY_RETAINER, COW_FIELD(row, "name"),
                        nested ? COW_TEXT("function", NULL) : cow_function_argument(row),
                        COW_FLAG("shared", cow_field_flag(row, "shared")));
        if (!nested) {
            put_retainers(screen, retainers, shown);
        }
    }
}

static void put_garbage(cow_screen *screen, double bytes)
{
    if (is_large(screen, bytes, LEAST_SHARE)) {
        say_size_column(screen, bytes, false);
        cow_screen_line(screen, COW_PLAIN, COW_SAY_KEPT_BY_CYCLES);
    }
}

static void put_holders(cow_screen *screen, const zend_array *memory)
{
    const zend_array *retainers = cow_field_array(memory, "retainers");
    double pictured = cow_field_number(memory, "pictured_bytes");
    double garbage = cow_field_number(memory, "garbage_bytes");
    if (!is_large(screen, MAX(bytes_of(retainer_at(retainers, 0)), garbage), LEAST_SHARE)) {
        return;
    }
    bool near_peak = is_large(screen, pictured, MOST_OF_IT);
    cow_screen_line(screen, COW_PLAIN, COW_SAY_KEPT_BY,
                    COW_BYTES("pictured", near_peak ? 0 : pictured));
    bool mostly_garbage = garbage >= bytes_of(retainer_at(retainers, 0));
    put_garbage(screen, mostly_garbage ? garbage : 0);
    put_retainers(screen, retainers, -1);
    put_garbage(screen, mostly_garbage ? 0 : garbage);
}

typedef struct {
    const zend_array *place;
    double bytes;
} line_sum;

static bool is_same_place(const zend_array *a, const zend_array *b)
{
    const zend_string *file = cow_field_text(a, "file");
    return file && cow_field_is(b, "file", ZSTR_VAL(file)) &&
           cow_field_number(a, "line") == cow_field_number(b, "line");
}

static int larger_first(const void *first, const void *second)
{
    const line_sum *a = first;
    const line_sum *b = second;
    return (a->bytes < b->bytes) - (a->bytes > b->bytes);
}

/* The report has a row for each built-in or opcode of a line. */
static void put_lines(cow_screen *screen, const zend_array *memory)
{
    line_sum sums[MAX_ROWS] = {0};
    const zval *entry;
    ZEND_HASH_FOREACH_VAL(cow_field_array(memory, "lines"), entry) {
        const zend_array *line = cow_as_array(entry);
        for (line_sum *sum = sums; sum < sums + MAX_ROWS; sum++) {
            if (!sum->place || is_same_place(sum->place, line)) {
                *sum = (line_sum){line, sum->bytes + bytes_of(line)};
                break;
            }
        }
    }
    ZEND_HASH_FOREACH_END();
    qsort(sums, MAX_ROWS, sizeof *sums, larger_first);

    for (size_t i = 0; i < MAX_ROWS && is_large(screen, sums[i].bytes, LEAST_SHARE); i++) {
        if (i == 0) {
            cow_screen_line(screen, COW_PLAIN, COW_SAY_ALLOCATED_AT);
        }
        say_size_column(screen, sums[i].bytes, false);
        cow_screen_place(screen, sums[i].place);
        cow_screen_own_lines(screen, sums[i].place, 13);
    }
}

void cow_screen_memory(cow_screen *screen)
{
    const cow_figures *figures = &screen->report.figures;
    const zend_array *memory = cow_field_array(screen->report.fields, "memory");
    if (figures->picture_peak_bytes < LEAST_PEAK_BYTES &&
        figures->saving_bytes + figures->leak_bytes < COW_LEAST_SHOWN_SAVING) {
        return;
    }
    cow_screen_gap(screen);
    cow_screen_line(screen, COW_BOLD, COW_SAY_MEMORY_HEADING,
                    COW_BYTES("peak", cow_figures_peak(figures)),
                    COW_PLACE(&screen->report, memory));
    cow_screen_timeline(screen, memory);
    /* A leak is the story, and the peak is told after it only if much of that is something else. */
    bool leaks = cow_verdict_holds(figures, COW_VERDICT_LEAK);
    if (leaks) {
        cow_screen_findings(screen, memory);
        cow_screen_gap(screen);
    }
    if (!cow_leaks_are_the_peak(figures) || screen->options.top != COW_SUMMARY_TOP) {
        put_holders(screen, memory);
        cow_screen_compiled_code(screen);
        put_lines(screen, memory);
    }
    if (!leaks) {
        cow_screen_findings(screen, memory);
    }
}
