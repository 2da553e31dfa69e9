#include "src/record/ledger.h"

#include "src/engine/pages.h"

#define MAX_LINES (COW_MAX_ORIGINS / 2)
#define MAX_STACKS (COW_MAX_ORIGINS / 2)
#define LINE_ROOM ((size_t)16 << 20)
#define STACK_ROOM ((size_t)12 << 20)

/* An entry of either table. */
typedef struct {
    cow_origin *origin;
} entry;

static cow_origin *new_origin(cow_ledger *ledger, const cow_origin *like)
{
    cow_origin *origin = &ledger->origins[ledger->count];
    *origin = (cow_origin){.tag = ledger->count++,
                           .line = like->line,
                           .function = like->function,
                           .via = like->via,
                           .by_builtin = cow_via_is_builtin(like->via),
                           .source_line = like->source_line,
                           .whole = like->whole ? like->whole : origin};
    return origin;
}

bool cow_ledger_init(cow_ledger *ledger)
{
    *ledger = (cow_ledger){.alarm = SIZE_MAX,
                           .origins = cow_pages_reserve(COW_MAX_ORIGINS * sizeof(cow_origin))};
    if (!ledger->origins) {
        return false;
    }
    new_origin(ledger, &(cow_origin){0});
    cow_table_init(&ledger->lines, LINE_ROOM, NULL);
    cow_table_init(&ledger->stacks, STACK_ROOM, NULL);
    return true;
}

void cow_ledger_destroy(cow_ledger *ledger)
{
    cow_table_destroy(&ledger->lines);
    cow_table_destroy(&ledger->stacks);
    cow_pages_release(ledger->origins, COW_MAX_ORIGINS * sizeof(cow_origin));
}

static cow_key line_key(const char *file, uint32_t line, const char *via)
{
    return cow_key_add(cow_key_add(0, cow_key_place(file, line)), zend_hash_func(via, strlen(via)));
}

static cow_origin *find(const cow_table *table, cow_key key)
{
    const entry *found = cow_table_find(table, key);
    return found ? found->origin : NULL;
}

const cow_origin *cow_ledger_find_line(const cow_ledger *ledger, const char *file, uint32_t line,
                                       const char *via)
{
    return find(&ledger->lines, line_key(file, line, via));
}

static cow_origin *add_line(cow_ledger *ledger, cow_key key, const cow_origin *like)
{
    entry *added = ledger->count - ledger->stack_count < MAX_LINES
                       ? cow_table_add(&ledger->lines, key, sizeof *added)
                       : NULL;
    if (!added) {
        ledger->full = true;
        return &ledger->origins[0];
    }
    cow_origin *origin = added->origin = new_origin(ledger, like);

    /* A further entry leads to the first origin on this line of the file. */
    cow_key source = cow_key_add(2, cow_key_place(like->function->file, like->line));
    const cow_origin *first = find(&ledger->lines, source);
    origin->source_line = first ? first->source_line : ++ledger->source_lines;
    if (!first && (added = cow_table_add(&ledger->lines, source, sizeof *added))) {
        added->origin = origin;
    }
    return origin;
}

cow_origin *cow_ledger_line(cow_ledger *ledger, const cow_function *function, uint32_t line,
                            const char *via)
{
    /* A second entry, under the address of `via`, spares reading its text. */
    cow_key quick =
        cow_key_add(cow_key_add(1, cow_key_place(function->file, line)), (uintptr_t)via);
    cow_origin *origin = find(&ledger->lines, quick);
    if (origin) {
        return origin;
    }
    cow_key key = line_key(function->file, line, via);
    if (!(origin = find(&ledger->lines, key))) {
        origin =
            add_line(ledger, key, &(cow_origin){.function = function, .line = line, .via = via});
    }
    entry *added = cow_table_add(&ledger->lines, quick, sizeof *added);
    if (added) {
        added->origin = origin;
    }
    return origin;
}

cow_origin *cow_ledger_find_stack(const cow_ledger *ledger, cow_key key)
{
    return find(&ledger->stacks, key);
}

cow_sampled_stack *cow_ledger_add_stack(cow_ledger *ledger, const cow_origin *line, cow_key key,
                                        uint32_t depth)
{
    size_t size = sizeof(entry) + sizeof(cow_sampled_stack) + depth * sizeof(cow_sampled_frame);
    entry *added =
        ledger->stack_count < MAX_STACKS ? cow_table_add(&ledger->stacks, key, size) : NULL;
    if (!added) {
        ledger->full = true;
        return NULL;
    }
    cow_sampled_stack *stack = (cow_sampled_stack *)(added + 1);
    ledger->stack_count++;
    added->origin = new_origin(ledger, line);
    added->origin->stack = stack;
    return stack;
}

bool cow_ledger_is_crowded(const cow_ledger *ledger)
{
    return ledger->stacks.room < STACK_ROOM / 4 || ledger->stack_count > MAX_STACKS / 2;
}

void cow_ledger_note_trimmed(cow_ledger *ledger, cow_trimmed_block block)
{
    cow_trimmed_block *place = ledger->trimmed;
    for (cow_trimmed_block *each = place; each < ledger->trimmed + COW_TRIMMED_BLOCKS; each++) {
        if (each->line == block.line) {
            place = each;
            break;
        }
        place = each->asked < place->asked ? each : place;
    }
    if (block.asked > place->asked || (block.asked == place->asked && block.used > place->used)) {
        *place = block;
    }
}

void cow_ledger_save(const cow_ledger *ledger, cow_origin *origin)
{
    for (const cow_peak *peak = ledger->peaks; peak; peak = peak->next) {
        if (origin->epoch < peak->epoch) {
            peak->saved[origin->tag] = origin->live;
        }
    }
    origin->epoch = ledger->epoch;
}

bool cow_ledger_reach(cow_ledger *ledger, size_t usage, const cow_origin *origin)
{
    size_t alarm = SIZE_MAX;
    for (cow_peak *peak = ledger->peaks; peak; peak = peak->next) {
        if (!peak->listening) {
            continue;
        }
        if (usage > peak->usage) {
            peak->usage = usage;
            peak->reached_at = origin;
            peak->epoch = ++ledger->epoch;
        }
        alarm = MIN(alarm, MIN(peak->usage, peak->picture_at));
    }
    ledger->alarm = alarm;
    return usage > alarm;
}

bool cow_ledger_add_peak(cow_ledger *ledger, cow_peak *peak)
{
    peak->saved = cow_pages_reserve(COW_MAX_ORIGINS * sizeof(cow_amount));
    if (peak->saved) {
        peak->next = ledger->peaks;
        ledger->peaks = peak;
    }
    return peak->saved != NULL;
}

void cow_ledger_remove_peak(cow_ledger *ledger, cow_peak *peak)
{
    cow_peak **link = &ledger->peaks;
    while (*link != peak) {
        link = &(*link)->next;
    }
    *link = peak->next;
    cow_pages_release(peak->saved, COW_MAX_ORIGINS * sizeof(cow_amount));
}

size_t cow_ledger_live_bytes(const cow_ledger *ledger, const cow_origin *line)
{
    int64_t bytes = 0;
    for (const cow_origin *each = line; each < ledger->origins + ledger->count; each++) {
        bytes += each->whole == line ? each->live.bytes : 0;
    }
    return (size_t)MAX(bytes, 0);
}

void cow_ledger_balance(const cow_ledger *ledger, const cow_peak *peak, cow_balance *balance)
{
    pefree(balance->amounts, true);
    balance->count = ledger->count;
    balance->amounts = pecalloc(ledger->count, sizeof(cow_amount), true);
    for (uint32_t tag = 1; tag < ledger->count; tag++) {
        const cow_origin *origin = &ledger->origins[tag];
        cow_amount amount = cow_ledger_amount(origin, peak);
        if (amount.bytes <= 0 || amount.blocks <= 0) {
            continue;
        }
        balance->amounts[tag] = amount;
        /* A line comes before its stacks. */
        if (origin->stack) {
            balance->amounts[origin->whole->tag].bytes += amount.bytes;
            balance->amounts[origin->whole->tag].blocks += amount.blocks;
        }
    }
}
