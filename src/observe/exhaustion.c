#include "src/observe/exhaustion.h"

#include "src/engine/frames.h"
#include "src/observe/builtins.h"
#include "src/observe/copies.h"
#include "src/observe/trace.h"

#define LARGEST_RUN (7 * ZEND_MM_PAGE_SIZE)

/* The size in the allocator's message, or 0 for any other message or none. */
static size_t refused_bytes(const zend_string *message)
{
    static const char opening[] = "Allowed memory size of ";
    static const char lead[] = "(tried to allocate ";
    const char *text = message ? ZSTR_VAL(message) : "";
    const char *size = strncmp(text, opening, sizeof opening - 1) == 0 ? strstr(text, lead) : NULL;
    return size ? (size_t)ZEND_STRTOUL(size + sizeof lead - 1, NULL, 10) : 0;
}

/* Most copies are recorded before they allocate. The latest one failed if the program is still
 * there and the refused size is the copy's; a resize after it would ask for more. For a small
 * block the allocator names the run of pages that it wanted to cut it from. */
static bool latest_copy_failed(const zend_execute_data *top, const zend_op *opline, size_t refused)
{
    size_t bytes = COW_G(latest).bytes;
    bool fits = bytes <= ZEND_MM_MAX_SMALL_SIZE + sizeof(zend_array)
                    ? refused <= LARGEST_RUN
                    : refused <= bytes && refused + sizeof(zend_array) + ZEND_MM_PAGE_SIZE > bytes;
    return COW_G(latest).top == top && COW_G(latest).opline == opline && fits;
}

/* Built-ins are measured when they return, and spreads at their last part. */
static bool add_unfinished_rebuild(zend_execute_data *top, size_t bytes)
{
    if (cow_frame_is_builtin(top)) {
        return cow_builtins_failed(top, bytes);
    }
    if (!cow_frame_is_php(top) || cow_frame_opline(top)->opcode != ZEND_ADD_ARRAY_UNPACK) {
        return false;
    }
    cow_sighting sighting = cow_sighting_at(top, COW_ARRAY, COW_REBUILD, COW_SUBJECT_INPUT);
    sighting.copy.bytes = bytes;
    cow_copies_add(&sighting);
    return true;
}

static void blame_latest(void)
{
    COW_EACH_LISTENING(record) {
        if (record->last_site) {
            record->last_site->exhausted_memory = true;
        }
    }
}

/* Judges while the failing frame is on the stack. */
static void judge_running(size_t refused)
{
    zend_execute_data *top = EG(current_execute_data);
    const zend_execute_data *frame = refused ? cow_copies_payer(top) : NULL;
    if (!frame) {
        return;
    }
    /* A wrapped built-in's latest copy is that of an earlier, finished call. */
    bool finished = cow_frame_is_builtin(top) && COW_G(listening)->last_site &&
                    COW_G(listening)->last_site->kind == COW_REBUILD;
    if ((!finished && latest_copy_failed(top, cow_frame_opline(frame), refused)) ||
        add_unfinished_rebuild(top, refused)) {
        blame_latest();
    }
}

/* Whether what was left before the latest copy could not hold it, or a new chunk for it. */
static bool latest_had_no_room(void)
{
    size_t needed = MAX(COW_G(latest).bytes, ZEND_MM_CHUNK_SIZE);
    return COW_G(latest).usage_before > 0 &&
           COW_G(latest).usage_before + needed > (size_t)PG(memory_limit);
}

/* Judges afterwards, from the line and the size that the engine noted. */
static void judge_overdraft(cow_overdraft overdraft)
{
    size_t refused = refused_bytes(overdraft.message);
    bool fits = refused > 0 && overdraft.file && latest_had_no_room() &&
                refused <= MAX(COW_G(latest).bytes + ZEND_MM_PAGE_SIZE, ZEND_MM_CHUNK_SIZE);
    COW_EACH_LISTENING(record) {
        cow_site *site = record->last_site;
        if (fits && site && site->line == overdraft.line &&
            strcmp(site->function->file, ZSTR_VAL(overdraft.file)) == 0) {
            site->exhausted_memory = true;
        }
    }
}

void cow_exhaustion_judge_latest(void)
{
    judge_overdraft(cow_limit_overdraft());
}

void cow_exhaustion_in_builtin(zend_execute_data *call, bool recorded)
{
    /* Some built-ins give up rather than take a large block. A chunk may have been for anything. */
    size_t refused = refused_bytes(cow_limit_overdraft().message);
    if (recorded || (refused > ZEND_MM_CHUNK_SIZE && cow_builtins_failed(call, refused))) {
        blame_latest();
    }
}

/* A spread grows its array step by step, so any size up to the last may have been refused. */
void cow_exhaustion_in_spread(size_t bytes)
{
    size_t refused = refused_bytes(cow_limit_overdraft().message);
    if (refused <= bytes + ZEND_MM_PAGE_SIZE) {
        blame_latest();
    }
}

void cow_exhaustion_at_hard_limit(void)
{
    if (!COW_G(listening)) {
        return;
    }
    size_t usage = zend_memory_usage(true);
    size_t limit = (size_t)PG(memory_limit);
    if (cow_limit_is_overdrawn()) {
        cow_exhaustion_judge_latest();
    } else if (usage < limit) {
        /* The engine does not tell the size, only that it is more than what was left. */
        judge_running(latest_had_no_room() ? COW_G(latest).bytes : limit - usage);
    }
}

void cow_exhaustion_on_error(int type, zend_string *file, uint32_t line, zend_string *message)
{
    if (type != E_ERROR || !COW_G(listening)) {
        return;
    }
    if (COW_LIMIT_IS_SOFT) {
        judge_overdraft((cow_overdraft){message, file, line});
    } else {
        judge_running(refused_bytes(message));
    }
}
