#include "src/observe/exhaustion.h"

#include "src/engine/frames.h"
#include "src/observe/builtins.h"
#include "src/observe/copies.h"
#include "src/observe/trace.h"

#define LARGEST_RUN (7 * ZEND_MM_PAGE_SIZE)

/* The size in the allocator's message, or 0 for any other message. */
static size_t refused_bytes(const char *message)
{
    static const char opening[] = "Allowed memory size of ";
    static const char lead[] = "(tried to allocate ";
    const char *size =
        strncmp(message, opening, sizeof opening - 1) == 0 ? strstr(message, lead) : NULL;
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

void cow_exhaustion_on_error(int type, zend_string *file, uint32_t line, zend_string *message)
{
    (void)file;
    (void)line;
    size_t bytes = type == E_ERROR && COW_G(listening) ? refused_bytes(ZSTR_VAL(message)) : 0;
    zend_execute_data *top = EG(current_execute_data);
    const zend_execute_data *frame = bytes ? cow_copies_payer(top) : NULL;
    if (!frame) {
        return;
    }
    /* A wrapped built-in's latest copy is that of an earlier, finished call. */
    bool finished = cow_frame_is_builtin(top) && COW_G(listening)->last_site &&
                    COW_G(listening)->last_site->kind == COW_REBUILD;
    if ((!finished && latest_copy_failed(top, cow_frame_opline(frame), bytes)) ||
        add_unfinished_rebuild(top, bytes)) {
        COW_EACH_LISTENING(record) {
            if (record->last_site) {
                record->last_site->exhausted_memory = true;
            }
        }
    }
}
