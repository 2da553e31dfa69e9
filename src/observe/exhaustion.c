#include "src/observe/exhaustion.h"

#include "src/engine/copying.h"
#include "src/engine/frames.h"
#include "src/observe/builtins.h"
#include "src/observe/copies.h"
#include "src/observe/overdraft.h"

/* Built-ins are measured when they return, and spreads at their last part. */
static bool add_unfinished_rebuild(zend_execute_data *top, size_t bytes)
{
    if (cow_frame_is_builtin(top)) {
        return cow_builtins_failed(top, bytes);
    }
    if (!cow_frame_is_php(top) || !cow_opline_spreads(cow_frame_opline(top))) {
        return false;
    }
    cow_sighting sighting = cow_sighting_at(top, COW_ARRAY, COW_REBUILD, COW_SUBJECT_INPUT);
    sighting.copy.bytes = bytes;
    cow_copies_add_untimed(&sighting);
    return true;
}

/* Judges while the failing frame is on the stack. */
static void judge_running(size_t refused)
{
    zend_execute_data *top = EG(current_execute_data);
    const zend_execute_data *frame = refused ? cow_frame_payer(top) : NULL;
    if (!frame) {
        return;
    }
    if ((!cow_latest.finished &&
         cow_overdraft_latest_failed(top, cow_frame_opline(frame), refused)) ||
        add_unfinished_rebuild(top, refused)) {
        cow_overdraft_blame_latest();
    }
}

void cow_exhaustion_at_hard_limit(void)
{
    if (!cow_listening.first) {
        return;
    }
    size_t usage = zend_memory_usage(true);
    size_t limit = (size_t)PG(memory_limit);
    if (cow_limit_is_overdrawn()) {
        cow_overdraft_judge(cow_limit_overdraft());
    } else if (usage < limit) {
        /* The engine does not tell the size, only that it is more than what was left. */
        judge_running(cow_overdraft_latest_had_no_room() ? cow_latest.bytes : limit - usage);
    }
}

void cow_exhaustion_on_error(int type, zend_string *file, uint32_t line, zend_string *message)
{
    if (type != E_ERROR || !cow_listening.first) {
        return;
    }
    if (COW_LIMIT_IS_SOFT) {
        cow_overdraft_judge((cow_overdraft){message, file, line});
    } else {
        judge_running(cow_overdraft_bytes(message));
    }
}
