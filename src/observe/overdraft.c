#include "src/observe/overdraft.h"

#define LARGEST_RUN (7 * ZEND_MM_PAGE_SIZE)

COW_THREAD cow_latest_copy cow_latest;

size_t cow_overdraft_bytes(const zend_string *message)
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
bool cow_overdraft_latest_failed(const zend_execute_data *top, const zend_op *opline,
                                 size_t refused)
{
    size_t bytes = cow_latest.bytes;
    bool fits = bytes <= ZEND_MM_MAX_SMALL_SIZE + sizeof(zend_array)
                    ? refused <= LARGEST_RUN
                    : refused <= bytes && refused + sizeof(zend_array) + ZEND_MM_PAGE_SIZE > bytes;
    return cow_latest.top == top && cow_latest.opline == opline && fits;
}

void cow_overdraft_blame_latest(void)
{
    COW_EACH_LISTENING(record) {
        if (record->last_site) {
            record->last_site->exhausted_memory = true;
        }
    }
}

bool cow_overdraft_latest_had_no_room(void)
{
    size_t needed = MAX(cow_latest.bytes, ZEND_MM_CHUNK_SIZE);
    return cow_latest.usage_before > 0 &&
           cow_latest.usage_before + needed > (size_t)PG(memory_limit);
}

void cow_overdraft_judge(cow_overdraft overdraft)
{
    size_t refused = cow_overdraft_bytes(overdraft.message);
    bool fits = refused > 0 && overdraft.file && cow_overdraft_latest_had_no_room() &&
                refused <= MAX(cow_latest.bytes + ZEND_MM_PAGE_SIZE, ZEND_MM_CHUNK_SIZE);
    COW_EACH_LISTENING(record) {
        cow_site *site = record->last_site;
        if (fits && site && site->line == overdraft.line &&
            strcmp(site->function->file, ZSTR_VAL(overdraft.file)) == 0) {
            site->exhausted_memory = true;
        }
    }
}

void cow_overdraft_in_spread(size_t bytes)
{
    /* A spread grows its array step by step, so any size up to the last may have been refused. */
    if (cow_overdraft_bytes(cow_limit_overdraft().message) <= bytes + ZEND_MM_PAGE_SIZE) {
        cow_overdraft_blame_latest();
    }
}
