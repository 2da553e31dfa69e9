#include "src/record/picture.h"

static void drop_branches(cow_picture *picture)
{
    for (uint32_t i = 0; i < picture->branch_count; i++) {
        pefree(picture->branches[i].name, true);
        pefree(picture->branches[i].path, true);
    }
    picture->branch_count = 0;
}

void cow_picture_release(cow_picture *picture)
{
    if (!picture || --picture->users > 0) {
        return;
    }
    for (uint32_t i = 0; i < picture->retainer_count; i++) {
        pefree(picture->retainers[i].name, true);
    }
    for (uint32_t i = 0; i < picture->finding_count; i++) {
        pefree(picture->findings[i].cycle, true);
    }
    drop_branches(picture);
    pefree(picture->branches, true);
    pefree(picture->findings, true);
    pefree(picture->retainers, true);
    pefree(picture, true);
}

void cow_picture_leave_ledger(cow_picture *picture)
{
    drop_branches(picture);
    picture->profile.count = 0;
    picture->taken.stack = NULL;
    for (uint32_t i = 0; i < picture->finding_count; i++) {
        picture->findings[i].made.source_line = 0;
        picture->findings[i].made.stack = picture->findings[i].stored.stack = NULL;
    }
}

/* The same property is reached by another path when the program stands elsewhere, and two paths
 * may end in the same property of different objects. */
static int likeness(const cow_branch *a, const cow_branch *b)
{
    bool same_value = a->count == 1 && b->count == 1 && a->address == b->address;
    if (a->key != b->key) {
        return same_value && a->type == b->type && a->grown && b->grown &&
               a->grown->whole == b->grown->whole;
    }
    bool same_line = a->bulk && b->bulk && a->bulk->whole == b->bulk->whole;
    return 4 * same_value + 2 * (a->full_key == b->full_key) + 2 * same_line;
}

const cow_branch *cow_picture_branch_like(const cow_picture *picture, const cow_branch *branch)
{
    const cow_branch *best = NULL;
    int most = 0;
    for (const cow_branch *each = picture->branches;
         each < picture->branches + picture->branch_count; each++) {
        int score = likeness(each, branch);
        if (score > most || (best && score == most && each->bytes > best->bytes)) {
            best = each;
            most = score;
        }
    }
    return best;
}

double cow_picture_unwritten_share(const cow_picture *picture, uint32_t finding)
{
    uint32_t all = 0;
    uint32_t written = 0;
    for (uint32_t i = 0; i < picture->witness_count; i++) {
        all += picture->witnesses[i].finding == finding;
        written += picture->witnesses[i].finding == finding && picture->witnesses[i].written;
    }
    return all > 0 ? 1 - (double)written / all : 1;
}
