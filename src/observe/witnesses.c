#include "src/observe/witnesses.h"

#include "src/observe/allocations.h"
#include "src/snapshot/witnesses.h"

#define MAX_PICTURES 2

static COW_THREAD cow_picture *pictures[MAX_PICTURES]; /* the latest first; one user of each */

#define EACH_WATCHED(picture, witness)                                                             \
    for (cow_witness *witness = (picture) ? (picture)->witnesses : NULL;                           \
         (witness) && (witness) < (picture)->witnesses + (picture)->witness_count; (witness)++)    \
        if ((witness)->watched)

static void look_at(cow_witness *witness)
{
    witness->written = witness->written || cow_witness_has_changed(witness);
}

static void let_go(cow_picture *picture)
{
    EACH_WATCHED(picture, witness) {
        look_at(witness);
        witness->watched = false;
        cow_allocations_unwatch(witness->block);
    }
    cow_picture_release(picture);
}

void cow_witnesses_watch(cow_picture *picture)
{
    if (picture->witness_count == 0) {
        return;
    }
    let_go(pictures[MAX_PICTURES - 1]);
    memmove((void *)&pictures[1], (void *)pictures, (MAX_PICTURES - 1) * sizeof(cow_picture *));
    pictures[0] = picture;
    picture->users++;
    for (uint32_t i = 0; i < picture->witness_count; i++) {
        picture->witnesses[i].watched = cow_allocations_watch(picture->witnesses[i].block);
    }
}

void cow_witnesses_on_release(const void *block)
{
    for (int i = 0; i < MAX_PICTURES; i++) {
        EACH_WATCHED(pictures[i], witness) {
            if (witness->block == block) {
                look_at(witness);
                witness->watched = false;
            }
        }
    }
}

void cow_witnesses_check(void)
{
    for (int i = 0; i < MAX_PICTURES; i++) {
        EACH_WATCHED(pictures[i], witness) {
            look_at(witness);
        }
    }
}

void cow_witnesses_end(void)
{
    for (int i = 0; i < MAX_PICTURES; i++) {
        let_go(pictures[i]);
        pictures[i] = NULL;
    }
}
