#include "src/report/memory.h"

#include "src/report/findings.h"
#include "src/report/history.h"
#include "src/report/location.h"
#include "src/report/term.h"

#define MAX_LINES 1000
#define MAX_STACKS_OF_LINE 50

/* A line or one of its stacks. */
typedef struct {
    const cow_origin *origin;
    int64_t line_bytes;
    int64_t weight; /* what a stack's sampled blocks stand for; the most there is for a line */
} entry;

/* Lines with most bytes first, each followed by its stacks in the same order. */
static int compare(const void *first, const void *second)
{
    const entry *a = first;
    const entry *b = second;
    if (a->line_bytes != b->line_bytes) {
        return a->line_bytes > b->line_bytes ? -1 : 1;
    }
    if (a->origin->whole != b->origin->whole) {
        return a->origin->whole < b->origin->whole ? -1 : 1;
    }
    if (a->weight != b->weight) {
        return a->weight > b->weight ? -1 : 1;
    }
    return (a->origin > b->origin) - (a->origin < b->origin);
}

static void write_place(cow_writer *out, const cow_origin *origin)
{
    cow_location location = cow_location_of(origin);
    cow_write_location(out, &location);
}

static uint64_t part_of(int64_t whole, int64_t weight, int64_t total)
{
    return (uint64_t)((double)whole * ((double)weight / (double)total));
}

/* Shares a line's amount out by weight. Rounding the running sum makes the parts add up. */
static void write_stacks(cow_writer *out, const entry *stacks, size_t count, cow_amount line,
                         cow_record *record)
{
    int64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += stacks[i].weight;
    }
    cow_write_list(out, "stacks");
    int64_t before = 0;
    for (size_t i = 0; i < count; i++) {
        int64_t after = before + stacks[i].weight;
        cow_write_map(out, NULL);
        cow_write_sampled_stack(out, stacks[i].origin->stack, record);
        cow_write_count(out, "bytes",
                        part_of(line.bytes, after, total) - part_of(line.bytes, before, total));
        cow_write_count(out, "blocks",
                        part_of(line.blocks, after, total) - part_of(line.blocks, before, total));
        cow_write_end(out);
        before = after;
    }
    cow_write_end(out);
}

static size_t rank_origins(entry *entries, const cow_memory *memory)
{
    const cow_balance *balance = &memory->balance;
    size_t count = 0;
    for (uint32_t tag = 1; tag < balance->count; tag++) {
        const cow_origin *origin = &memory->ledger->origins[tag];
        cow_amount amount = balance->amounts[tag];
        if (amount.bytes > 0) {
            int64_t weight = MAX(amount.bytes, amount.blocks * COW_SAMPLE_BYTES);
            entries[count++] = (entry){origin, balance->amounts[origin->whole->tag].bytes,
                                       origin->stack ? weight : INT64_MAX};
        }
    }
    qsort(entries, count, sizeof *entries, compare);
    return count;
}

static void write_lines(cow_writer *out, const cow_memory *memory, cow_record *record)
{
    entry *entries = safe_emalloc(memory->balance.count, sizeof(entry), 1);
    const entry *end = entries + rank_origins(entries, memory);
    const entry *next = entries;
    cow_write_list(out, "lines");
    for (int lines = 0; next < end && lines < MAX_LINES; lines++) {
        const cow_origin *line = next->origin;
        const entry *stacks = ++next;
        while (next < end && next->origin->stack) {
            next++;
        }
        cow_amount amount = memory->balance.amounts[line->tag];
        cow_write_map(out, NULL);
        write_place(out, line);
        cow_write_text(out, "via", line->via);
        cow_write_count(out, "bytes", (uint64_t)amount.bytes);
        cow_write_count(out, "blocks", (uint64_t)amount.blocks);
        size_t count = record->options.stack_depth > 0 ? (size_t)(next - stacks) : 0;
        write_stacks(out, stacks, MIN(count, MAX_STACKS_OF_LINE), amount, record);
        cow_write_end(out);
    }
    cow_write_end(out);
    efree(entries);
}

static const char *const roles[] = {
    [COW_RETAINS_VALUES] = "values", [COW_RETAINS_CODE] = "code", [COW_RETAINS_STACK] = "stack",
    [COW_RETAINS_TABLES] = "tables", [COW_RETAINS_REST] = "rest",
};

static const char *kind_of(const cow_retainer *retainer)
{
    switch (retainer->role) {
        case COW_RETAINS_VALUES:
            return cow_holder_kind_name(retainer->kind);
        case COW_RETAINS_CODE:
            return "code";
        case COW_RETAINS_REST:
            return cow_holder_kind_name(COW_HOLDER_UNKNOWN);
        default:
            return "engine";
    }
}

static void write_retainer(cow_writer *out, const cow_retainer *retainer)
{
    smart_str name = {0};
    cow_say_retainer(&name, retainer);
    smart_str_0(&name);
    cow_write_map(out, NULL);
    cow_write_text(out, "name", name.s ? ZSTR_VAL(name.s) : "");
    cow_write_text(out, "role", roles[retainer->role]);
    cow_write_parts(out, retainer->name);
    cow_write_text(out, "kind", kind_of(retainer));
    cow_write_text(out, "function", retainer->function);
    cow_write_text(out, "class", retainer->class_name);
    cow_write_count_if(out, "parent", retainer->parent != COW_NO_RETAINER, retainer->parent);
    cow_write_count(out, "count", retainer->count);
    cow_write_count(out, "elements", retainer->elements);
    cow_write_count(out, "bytes", retainer->bytes);
    cow_write_bool(out, "shared", retainer->shared);
    if (retainer->made.file) {
        cow_write_map(out, "made_at");
        cow_write_location(out, &retainer->made);
        cow_write_end(out);
    } else {
        cow_write_text(out, "made_at", NULL);
    }
    cow_write_end(out);
    smart_str_free(&name);
}

static void write_retainers(cow_writer *out, const cow_picture *picture)
{
    cow_write_list(out, "retainers");
    for (uint32_t i = 0; i < picture->retainer_count; i++) {
        write_retainer(out, &picture->retainers[i]);
    }
    cow_write_end(out);
}

static void write_moment(cow_writer *out, const cow_dated_picture *dated)
{
    if (!dated->picture) {
        cow_write_text(out, "pictured_at", NULL);
        return;
    }
    cow_write_map(out, "pictured_at");
    cow_write_float(out, "cpu_seconds", dated->at.cpu_seconds);
    cow_write_location(out, &dated->picture->taken);
    cow_write_end(out);
}

static void write_last(cow_writer *out, const cow_dated_picture *last)
{
    if (!last->picture) {
        cow_write_text(out, "last", NULL);
        return;
    }
    cow_write_map(out, "last");
    cow_write_count(out, "pictured_bytes", last->picture->usage);
    write_moment(out, last);
    write_retainers(out, last->picture);
    cow_write_end(out);
}

void cow_write_memory(cow_writer *out, const cow_memory *memory, cow_record *record)
{
    static const cow_picture blank;
    const cow_picture *picture = memory->at_peak.picture ? memory->at_peak.picture : &blank;
    cow_write_count(out, "peak_bytes", MAX(memory->balance.usage, picture->usage));
    cow_write_count_if(out, "limit_bytes", memory->limit > 0, (uint64_t)memory->limit);
    write_place(out, memory->balance.reached_at);
    write_lines(out, memory, record);
    cow_write_count(out, "copy_bytes", memory->copy_bytes);
    cow_write_count(out, "pictured_bytes", picture->usage);
    cow_write_count(out, "explained_bytes", picture->explained);
    cow_write_count(out, "garbage_bytes", picture->garbage);
    cow_write_bool(out, "coarse", picture->coarse);
    write_moment(out, &memory->at_peak);
    write_retainers(out, picture);
    cow_write_findings(out, memory, record);
    write_last(out, &memory->last);
    cow_write_history(out, memory);
}
