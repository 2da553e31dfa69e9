#include "src/observe/allocations.h"

#include "src/engine/allocator.h"
#include "src/engine/shadow.h"
#include "src/engine/uses.h"
#include "src/observe/collector.h"
#include "src/observe/copies.h"
#include "src/observe/listeners.h"
#include "src/observe/status.h"
#include "src/record/stacks.h"

#define SHORTCUT_BITS 12

/* A hint counts only within so many bytes around the opline that its frame last saved. */
#define HINT_REACH 65536

/* The depth of new stacks once the ledger is crowded, as recursion soon makes it. */
#define SHALLOW_DEPTH 4

#define WATCHES 512

/* What one block adds to the clock at most. */
#define MOST_CLOCKED ((size_t)65536)

/* A tick is due after this part of all that was allocated before, and after enough bytes to pay for
 * going through the origins. */
#define TICK_PART 96
#define TICK_BYTES 65536
#define TICK_BYTES_PER_ORIGIN 256

/* So is one when the usage has moved by this part. Each regular tick allows so many of those. */
#define MOVE_PART 32
#define MOVES_PER_TICK 4
#define MOST_MOVES 256

/* A resize trims a block if it leaves no more than this part of at least so many bytes. */
#define TRIMMED_PART 4
#define TRIMMED_BYTES 65536

/* The range of the usage since the last tick, which is sampled, and when the next is due. */
typedef struct {
    size_t low;
    size_t high;
    cow_profile_line spike;
    size_t floor;
    size_t ceiling;
    uint64_t due;
    uint32_t moves;
} ticker;

typedef struct {
    cow_key key;
    cow_origin *origin;
} shortcut;

typedef struct {
    cow_ledger ledger;
    bool listening;
    uintptr_t hint_reach; /* HINT_REACH, or 0 if hints may be stale */
    uint32_t stack_depth;
    int64_t until_sample; /* bytes */
    uint64_t random;
    const cow_allocation_events *events;
    size_t resized;   /* the old size of the block that is being entered, or 0 */
    uint64_t granted; /* to `until_sample`, in all */
    ticker ticks;
    const void *watched[WATCHES];
    uint8_t watchers[WATCHES];
    size_t system_usage;
    shortcut shortcuts[1U << SHORTCUT_BITS];
    cow_shadow tags;       /* of the blocks that fill its grain */
    cow_shadow small_tags; /* of the others */
    cow_shadow sizes;      /* of the system allocator's blocks, in words */
} tracker;

static COW_THREAD tracker *current;

/* A block's entry in a shadow has its origin's tag and its size in words, which is all that most
 * releases need. The top bit says that this one needs more: it is too large, or is watched. */
#define TAG_BITS 17
#define ENTRY_SPECIAL (UINT32_C(1) << 31)
#define ENTRY_MOST_BYTES ((size_t)(ENTRY_SPECIAL >> TAG_BITS) * 8 - 8)

_Static_assert(COW_MAX_ORIGINS <= 1 << TAG_BITS, "a tag must fit in an entry");

static zend_always_inline uint32_t entry_for(const cow_origin *origin, size_t size)
{
    return origin->tag |
           (size <= ENTRY_MOST_BYTES ? (uint32_t)size << (TAG_BITS - 3) : ENTRY_SPECIAL);
}

static zend_always_inline uint32_t tag_in(uint32_t entry)
{
    return entry % (UINT32_C(1) << TAG_BITS);
}

static zend_always_inline uint32_t *entry_of(tracker *self, const void *block, size_t size)
{
    return EXPECTED(size >= COW_SHADOW_GRAIN)
               ? cow_shadow_entry(&self->tags, block, COW_SHADOW_GRAIN)
               : cow_shadow_entry(&self->small_tags, block, COW_SHADOW_FINE_GRAIN);
}

static zend_never_inline cow_origin *find_line(tracker *self, const zend_execute_data *top,
                                               const zend_execute_data *frame,
                                               const zend_op *opline)
{
    cow_code *code = &cow_request_code;
    if (cow_collector_interrupted(top)) {
        return &self->ledger.origins[0];
    }
    const cow_function *function = cow_frame_is_php(frame) ? cow_code_running(code, frame)
                                                           : cow_code_function(code, frame->func);
    if (function == &code->unnamed) {
        self->ledger.full = true;
        return &self->ledger.origins[0];
    }
    const char *via = cow_frame_is_builtin(top) ? cow_code_function(code, top->func)->name
                                                : cow_vias[opline->opcode];
    cow_origin *line = cow_ledger_line(&self->ledger, function, opline->lineno, via ? via : "");
    bool stores = opline->opcode == ZEND_ASSIGN_DIM || opline->opcode == ZEND_FETCH_DIM_W;
    if (stores && line->tag != 0 && cow_frame_is_php(frame)) {
        line->by_object_id = cow_opline_follows_object_id(&frame->func->op_array, opline);
    }
    return line;
}

static zend_always_inline bool is_opline_of(const zend_execute_data *frame, const zend_op *opline)
{
    const zend_op_array *code = &frame->func->op_array;
    uintptr_t offset = (uintptr_t)opline - (uintptr_t)code->opcodes;
    return offset < code->last * sizeof(zend_op) && offset % sizeof(zend_op) == 0;
}

/* An opline, with the function on top of the stack, which is its own or a built-in that it called.
 * Addresses mean the same until PHP next compiles. */
static zend_always_inline cow_key place_key(const zend_execute_data *top, const zend_op *opline)
{
    return ((uintptr_t)top->func << 20) + (uintptr_t)opline + cow_request_code.generation;
}

static zend_always_inline shortcut *shortcut_of(tracker *self, cow_key key)
{
    return &self->shortcuts[(key * COW_KEY_FACTOR) >> (64 - SHORTCUT_BITS)];
}

static zend_always_inline bool is_near(const tracker *self, const zend_execute_data *frame,
                                       const zend_op *hint)
{
    return (uintptr_t)hint - (uintptr_t)frame->opline + HINT_REACH / 2 < self->hint_reach;
}

/* The running opline, unchecked. A shortcut is made only for a true one, so it is right if it finds
 * one. */
static zend_always_inline const zend_op *
guess_opline(const tracker *self, const zend_execute_data *top, const zend_op *hint)
{
    if (EXPECTED(ZEND_USER_CODE(top->func->type))) {
        return is_near(self, top, hint) ? hint : top->opline;
    }
    const zend_execute_data *caller = top->prev_execute_data;
    return caller && caller->func && ZEND_USER_CODE(caller->func->type) ? caller->opline : NULL;
}

static zend_always_inline cow_origin *running_line(tracker *self, const zend_op *hint)
{
    const zend_execute_data *top = EG(current_execute_data);
    const zend_execute_data *frame = top;
    while (frame && !cow_frame_has_code(frame)) {
        frame = frame->prev_execute_data;
    }
    if (!frame) {
        return &self->ledger.origins[0];
    }
    bool hinted = frame == top && is_near(self, frame, hint) && is_opline_of(frame, hint);
    const zend_op *opline = hinted ? hint : cow_frame_opline(frame);
    cow_key key = place_key(top, opline);
    shortcut *known = shortcut_of(self, key);
    if (UNEXPECTED(known->key != key)) {
        *known = (shortcut){key, find_line(self, top, frame, opline)};
    }
    return known->origin;
}

static void add_stack(tracker *self, const cow_origin *line, cow_key key, uint32_t depth)
{
    const zend_execute_data *top = EG(current_execute_data);
    uint32_t count = 0;
    for (const zend_execute_data *frame = top; frame && count < depth;
         frame = frame->prev_execute_data) {
        count++;
    }
    cow_sampled_stack *stack = cow_ledger_add_stack(&self->ledger, line, key, count);
    /* The line is known better than its frame's opline tells. */
    uint32_t own_line = line->line;
    for (; stack && count > 0; count--, top = top->prev_execute_data) {
        if (cow_frame_is_php(top)) {
            stack->callers[stack->depth++] =
                (cow_sampled_frame){cow_code_running(&cow_request_code, top),
                                    own_line ? own_line : cow_frame_opline(top)->lineno};
            own_line = 0;
        } else if (cow_frame_is_builtin(top)) {
            stack->callers[stack->depth++] =
                (cow_sampled_frame){cow_code_function(&cow_request_code, top->func), 0};
        }
        stack->cut = top->prev_execute_data != NULL;
    }
}

/* The line itself, if there is no room for its stack. */
static cow_origin *find_stack(tracker *self, cow_origin *line, cow_key key, uint32_t depth)
{
    cow_origin *stack = cow_ledger_find_stack(&self->ledger, key);
    if (!stack) {
        add_stack(self, line, key, depth);
        stack = cow_ledger_find_stack(&self->ledger, key);
    }
    return stack ? stack : line;
}

/* The origin for a sampled block of this line. */
static zend_never_inline cow_origin *sample(tracker *self, cow_origin *line, size_t size)
{
    /* A large block is always sampled, and takes no turn from the small ones. For those, a fixed
     * interval would fall in step with a loop. */
    self->random = cow_key_add(self->random, 1);
    size_t grant =
        size >= COW_SAMPLE_BYTES ? size : COW_SAMPLE_BYTES / 2 + self->random % COW_SAMPLE_BYTES;
    self->until_sample += (int64_t)grant;
    self->granted += MIN(grant, MOST_CLOCKED);

    zend_execute_data *top = EG(current_execute_data);
    if (line->tag != 0 && cow_frame_is_builtin(top)) {
        self->events->builtin_sampled(top);
    }
    if (line->tag == 0 || self->stack_depth == 0) {
        return line;
    }
    uint32_t depth = cow_ledger_is_crowded(&self->ledger) ? MIN(self->stack_depth, SHALLOW_DEPTH)
                                                          : self->stack_depth;
    /* The line stands for the innermost frame, whose own opline may be an earlier one. */
    cow_key start = cow_key_add(depth, line->tag);
    const zend_execute_data *caller = top->prev_execute_data;
    cow_key fingerprint = cow_key_add(start, cow_request_code.generation);
    fingerprint = caller ? cow_stack_fingerprint(fingerprint, caller, depth - 1) : fingerprint;
    shortcut *known = shortcut_of(self, fingerprint);
    if (known->key != fingerprint) {
        cow_key key = cow_stack_digest(&cow_request_code, start, caller, depth - 1);
        *known = (shortcut){fingerprint, find_stack(self, line, key, depth)};
    }
    return known->origin;
}

static zend_never_inline void tick(tracker *self, size_t usage, bool fresh)
{
    ticker *ticks = &self->ticks;
    uint64_t clock = cow_allocations_clock();
    size_t low = MIN(ticks->low, usage);
    size_t high = MAX(ticks->high, usage);
    if (clock >= ticks->due) {
        size_t least = TICK_BYTES + (size_t)self->ledger.count * TICK_BYTES_PER_ORIGIN;
        ticks->due = clock + MAX(clock / TICK_PART, least);
        ticks->moves = MIN(ticks->moves + MOVES_PER_TICK, MOST_MOVES);
    } else {
        ticks->moves -= ticks->moves > 0;
    }
    size_t move = MAX(usage / MOVE_PART, TICK_BYTES);
    cow_profile_line spike = ticks->spike;
    ticks->low = ticks->high = usage;
    ticks->spike = (cow_profile_line){0};
    ticks->ceiling = ticks->moves > 0 ? usage + move : SIZE_MAX;
    /* A fall ticks in coarser steps: only its start and its end tell anything. */
    ticks->floor = ticks->moves > 0 && self->listening ? usage - MIN(usage, 4 * move) : 0;
    self->events->tick(low, high, spike, fresh);
}

static void note_usage(tracker *self, size_t usage, size_t size, const cow_origin *origin)
{
    ticker *ticks = &self->ticks;
    ticks->low = MIN(ticks->low, usage - MIN(usage, size - MIN(size, self->resized)));
    if (usage >= ticks->high) {
        ticks->high = usage;
        ticks->spike = (cow_profile_line){origin->source_line, (uint32_t)(size / 8)};
    }
    if (usage > ticks->ceiling || usage < ticks->floor || cow_allocations_clock() >= ticks->due) {
        tick(self, usage, !self->resized && size < COW_SAMPLE_BYTES);
    }
}

static zend_never_inline void *reach(tracker *self, void *block, size_t size, size_t usage,
                                     const cow_origin *origin)
{
    self->ticks.high = MAX(self->ticks.high, usage);
    if (cow_ledger_reach(&self->ledger, usage, origin)) {
        self->events->picture_due(!self->resized, size);
    }
    return block;
}

/* Each way to enter a block returns it, so that the handler can end with the call. */
static zend_never_inline void *enter_at(tracker *self, void *block, size_t size, size_t usage,
                                        cow_origin *origin)
{
    self->until_sample -= (int64_t)size;
    bool sampled = self->until_sample < 0;
    if (UNEXPECTED(sampled)) {
        origin = sample(self, origin, size);
    }
    uint32_t *entry = entry_of(self, block, size);
    if (EXPECTED(entry != NULL)) {
        *entry = entry_for(origin, size);
        cow_ledger_change(&self->ledger, origin, (int64_t)size, 1);
    }
    if (usage > self->ledger.alarm) {
        reach(self, block, size, usage, origin);
    }
    if (UNEXPECTED(sampled)) {
        note_usage(self, usage, size, origin);
    }
    return block;
}

/* The same without a call, in the usual case. */
static zend_always_inline void *enter_quickly(tracker *self, void *block, size_t size, size_t usage,
                                              cow_origin *origin)
{
    if (UNEXPECTED((int64_t)size > self->until_sample || origin->epoch != self->ledger.epoch ||
                   size < COW_SHADOW_GRAIN || !cow_shadow_is_recent(&self->tags, block))) {
        return enter_at(self, block, size, usage, origin);
    }
    self->until_sample -= (int64_t)size;
    origin->live.bytes += (int64_t)size;
    origin->live.blocks++;
    /* A block that is not sampled is never large. */
    *cow_shadow_recent(&self->tags, block, COW_SHADOW_GRAIN) = origin->tag | (uint32_t)size
                                                                                 << (TAG_BITS - 3);
    return UNEXPECTED(usage > self->ledger.alarm) ? reach(self, block, size, usage, origin) : block;
}

static zend_never_inline void *enter(tracker *self, void *block, size_t size, size_t usage,
                                     const zend_op *hint)
{
    return self->listening ? enter_quickly(self, block, size, usage, running_line(self, hint))
                           : block;
}

static zend_always_inline void *enter_by_shortcut(tracker *self, void *block, size_t size,
                                                  size_t usage, const zend_op *hint)
{
    const zend_execute_data *top = EG(current_execute_data);
    if (EXPECTED(top && top->func)) {
        cow_key key = place_key(top, guess_opline(self, top, hint));
        const shortcut *known = shortcut_of(self, key);
        if (EXPECTED(known->key == key)) {
            return enter_quickly(self, block, size, usage, known->origin);
        }
    }
    return enter(self, block, size, usage, hint);
}

static zend_always_inline void strike_out(tracker *self, const void *block, size_t size)
{
    uint32_t *entry = entry_of(self, block, size);
    if (EXPECTED(entry != NULL) && *entry != 0) {
        cow_origin *origin = &self->ledger.origins[tag_in(*entry)];
        *entry = 0;
        cow_ledger_change(&self->ledger, origin, -(int64_t)size, -1);
    }
}

static zend_never_inline void leave(tracker *self, const void *block, size_t size, size_t usage)
{
    strike_out(self, block, size);
    if (usage < self->ticks.floor) {
        tick(self, usage, false);
    }
}

static zend_always_inline size_t watch_slot(const void *block)
{
    return ((uint32_t)(uintptr_t)block * UINT32_C(0x9e3779b1)) / (UINT32_MAX / WATCHES + 1);
}

static zend_never_inline void end_watch(tracker *self, const void *block, bool resized)
{
    self->watched[watch_slot(block)] = NULL;
    self->watchers[watch_slot(block)] = 0;
    if (block) {
        self->events->watched(block, resized);
    }
}

static zend_always_inline void check_watch(tracker *self, const void *block, bool resized)
{
    if (UNEXPECTED(self->watched[watch_slot(block)] == block)) {
        end_watch(self, block, resized);
    }
}

static void note_trimmed(tracker *self, const void *block, size_t old_size, size_t size)
{
    const cow_origin *made = cow_allocations_origin(block);
    const zend_execute_data *top = EG(current_execute_data);
    if (made && top && cow_frame_is_builtin(top) && made->whole == running_line(self, NULL)) {
        cow_ledger_note_trimmed(&self->ledger, (cow_trimmed_block){made->whole, old_size, size});
    }
}

/* A resized block belongs to the line that resized it. */
static void move(tracker *self, const void *from, size_t old_size, void *to, size_t size,
                 size_t usage, const zend_op *hint)
{
    /* Most appends to a string fit in its block. */
    if (from == to && size == old_size) {
        return;
    }
    if (UNEXPECTED(old_size >= TRIMMED_BYTES && size <= old_size / TRIMMED_PART) &&
        self->listening) {
        note_trimmed(self, from, old_size, size);
    }
    if (from && old_size > 0) {
        strike_out(self, from, old_size);
    }
    self->resized = from ? MAX(old_size, 1) : 0;
    enter_by_shortcut(self, to, size, usage, hint);
    self->resized = 0;
}

/* The handlers over PHP's own allocator. A block's size is what it changes the usage by. */

static void *on_allocate(size_t size COW_ALLOCATOR_PARAMETERS)
{
    const zend_op *hint = cow_allocator_opline_hint();
    cow_heap_head *heap = cow_allocator.heap;
    size_t before = heap->usage;
    void *block = cow_allocator_allocate(heap, size COW_ALLOCATOR_ARGUMENTS);
    return enter_by_shortcut(current, block, heap->usage - before, heap->usage, hint);
}

static zend_never_inline void release_slowly(void *block COW_ALLOCATOR_PARAMETERS)
{
    check_watch(current, block, false);
    cow_heap_head *heap = cow_allocator.heap;
    size_t before = heap->usage;
    cow_allocator_release(heap, block COW_ALLOCATOR_ARGUMENTS);
    leave(current, block, before - heap->usage, heap->usage);
}

static void on_release(void *block COW_ALLOCATOR_PARAMETERS)
{
    tracker *self = current;
    cow_heap_head *heap = cow_allocator.heap;
    if (cow_shadow_is_recent(&self->tags, block)) {
        uint32_t *entry = cow_shadow_recent(&self->tags, block, COW_SHADOW_GRAIN);
        cow_origin *origin = &self->ledger.origins[tag_in(*entry)];
        size_t size = (size_t)(*entry >> TAG_BITS) * 8;
        if (EXPECTED((int32_t)*entry > 0 && origin->epoch == self->ledger.epoch &&
                     heap->usage - size >= self->ticks.floor)) {
            *entry = 0;
            origin->live.bytes -= (int64_t)size;
            origin->live.blocks--;
            cow_allocator_release(heap, block COW_ALLOCATOR_ARGUMENTS);
            return;
        }
    }
    release_slowly(block COW_ALLOCATOR_ARGUMENTS);
}

static void *on_resize(void *block, size_t size COW_ALLOCATOR_PARAMETERS)
{
    const zend_op *hint = cow_allocator_opline_hint();
    check_watch(current, block, true);
    cow_heap_head *heap = cow_allocator.heap;
    size_t before = heap->usage;
    void *resized = cow_allocator_resize(heap, block, size COW_ALLOCATOR_ARGUMENTS);
    if (resized && (resized != block || heap->usage != before)) {
        size = cow_allocator_block_usage(heap, resized);
        move(current, block, size - (heap->usage - before), resized, size, heap->usage, hint);
    }
    return resized;
}

/* The handlers over the system's allocator, which tells no sizes. They count what PHP's would. */

static size_t swap_system_size(const void *block, size_t size)
{
    uint32_t *words = cow_shadow_entry(&current->sizes, block, COW_SHADOW_FINE_GRAIN);
    size_t old_size = words ? *words * sizeof(void *) : 0;
    if (words) {
        *words = (uint32_t)(size / sizeof(void *));
        current->system_usage += *words * sizeof(void *) - old_size;
    }
    return old_size;
}

static void *note_system_block(const void *old, void *block, size_t size, const zend_op *hint)
{
    if (block) {
        size_t old_size = old ? swap_system_size(old, 0) : 0;
        size = cow_allocated(MAX(size, 1));
        swap_system_size(block, size);
        move(current, old, old_size, block, size, current->system_usage, hint);
    }
    return block;
}

static void *on_system_allocate(size_t size COW_ALLOCATOR_PARAMETERS)
{
    const zend_op *hint = cow_allocator_opline_hint();
    void *block = cow_allocator.system.allocate(size COW_ALLOCATOR_ARGUMENTS);
    return note_system_block(NULL, block, size, hint);
}

static void on_system_release(void *block COW_ALLOCATOR_PARAMETERS)
{
    check_watch(current, block, false);
    size_t size = swap_system_size(block, 0);
    if (size > 0) {
        leave(current, block, size, current->system_usage);
    }
    cow_allocator.system.release(block COW_ALLOCATOR_ARGUMENTS);
}

static void *on_system_resize(void *block, size_t size COW_ALLOCATOR_PARAMETERS)
{
    const zend_op *hint = cow_allocator_opline_hint();
    check_watch(current, block, true);
    void *resized = cow_allocator.system.resize(block, size COW_ALLOCATOR_ARGUMENTS);
    return note_system_block(block, resized, size, hint);
}

static tracker *new_tracker(const cow_allocation_events *events)
{
    tracker *self = pecalloc(1, sizeof *self, true);
    if (!cow_ledger_init(&self->ledger)) {
        pefree(self, true);
        return NULL;
    }
    cow_shadow_init(&self->tags, COW_SHADOW_GRAIN);
    cow_shadow_init(&self->small_tags, COW_SHADOW_FINE_GRAIN);
    cow_shadow_init(&self->sizes, COW_SHADOW_FINE_GRAIN);
    bool stale = cow_hooks.mode != COW_MODE_FULL && cow_allocator_hint_may_be_stale();
    self->hint_reach = stale ? 0 : HINT_REACH;
    self->system_usage = zend_memory_usage(false);
    self->events = events;
    self->ticks = (ticker){.low = SIZE_MAX, .moves = MOST_MOVES};
    return self;
}

cow_ledger *cow_allocations_begin(const cow_allocation_events *events)
{
    static const cow_allocator_handlers handlers[] = {
        [COW_ALLOCATOR_PHP] = {on_allocate, on_release, on_resize},
        [COW_ALLOCATOR_SYSTEM] = {on_system_allocate, on_system_release, on_system_resize},
    };
    cow_allocator_kind kind = cow_allocator_in_use();
    if (!current && kind != COW_ALLOCATOR_FOREIGN && (current = new_tracker(events))) {
        cow_allocator_hook_in(&handlers[kind]);
    }
    return cow_allocations_ledger();
}

void cow_allocations_unhook(void)
{
    if (cow_allocator.heap) {
        cow_allocations_listen(false, 0);
        cow_allocator_hook_out();
    }
}

void cow_allocations_end(void)
{
    cow_allocations_unhook();
    /* Under another extension's hook the handlers go on being called, and need an empty ledger. */
    tracker *old = current;
    tracker *empty = old && cow_allocator.heap ? new_tracker(old->events) : NULL;
    if (old && (empty || !cow_allocator.heap)) {
        current = empty;
        cow_ledger_destroy(&old->ledger);
        cow_shadow_destroy(&old->tags);
        cow_shadow_destroy(&old->small_tags);
        cow_shadow_destroy(&old->sizes);
        pefree(old, true);
    }
}

cow_ledger *cow_allocations_ledger(void)
{
    return current ? &current->ledger : NULL;
}

void cow_allocations_listen(bool listening, uint32_t stack_depth)
{
    if (current) {
        /* While nothing listens, no shortcut is found or made. */
        if (current->listening && !listening) {
            cow_code_next_generation(&cow_request_code);
        }
        current->listening = listening;
        current->stack_depth = stack_depth;
    }
}

size_t cow_allocations_usage(void)
{
    bool counted = current && cow_allocator.kind == COW_ALLOCATOR_SYSTEM;
    return counted ? current->system_usage : zend_memory_usage(false);
}

void cow_allocations_tick(void)
{
    if (current) {
        current->ticks.moves++;
        tick(current, cow_allocations_usage(), false);
    }
}

uint64_t cow_allocations_clock(void)
{
    return current ? current->granted - (uint64_t)current->until_sample : 0;
}

bool cow_allocations_watch(const void *block)
{
    size_t slot = watch_slot(block);
    if (!current || !cow_allocator.heap || current->watchers[slot] == UINT8_MAX ||
        (current->watched[slot] && current->watched[slot] != block)) {
        return false;
    }
    uint32_t *entry = entry_of(current, block, COW_SHADOW_GRAIN);
    if (!entry) {
        return false;
    }
    *entry |= ENTRY_SPECIAL;
    current->watched[slot] = block;
    current->watchers[slot]++;
    return true;
}

void cow_allocations_unwatch(const void *block)
{
    size_t slot = watch_slot(block);
    if (block && current && current->watched[slot] == block && --current->watchers[slot] == 0) {
        current->watched[slot] = NULL;
    }
}

const cow_origin *cow_allocations_origin(const void *block)
{
    uint32_t tag = current ? tag_in(cow_shadow_read(&current->tags, block, COW_SHADOW_GRAIN)) : 0;
    return tag != 0 ? &current->ledger.origins[tag] : NULL;
}

const cow_shadow *cow_allocations_tags(void)
{
    return current ? &current->tags : NULL;
}
