/* The checks that establish a condition by looking at every copy of a site.
 *
 * A check is named for its condition. It starts at the site's first copy or never, and ends for
 * good at the first copy that fails it, or once the remedy has no use for it.
 *
 *   PLAIN_PLACE     the aimed place has no hook, __get() or ArrayAccess behind it; if it is to be
 *                   written earlier than now, no reference either
 *   OPERANDS        the aimed steps run no other code
 *   NO_REFERENCES   in a shared array; or among what a merge adds and overwrites
 *   NO_DESTRUCTORS  no object or resource in a shared array; or in what is overwritten or cut off
 *   POINTER         a duplicate or a merge would leave the internal pointer where it is
 *   IS_LIST, KEY_ORDER, INTEGER_KEYS, STRING_KEYS, NO_NULLS
 *                   of the array that is replaced, and of what is added to it */

#ifndef COW_ADVICE_CHECKS_H
#define COW_ADVICE_CHECKS_H

#include "src/advice/facts.h"

#define COW_CHECKABLE                                                                              \
    (COW_IF(PLAIN_PLACE) | COW_IF(OPERANDS) | COW_IF(NO_REFERENCES) | COW_IF(NO_DESTRUCTORS) |     \
     COW_IF(IS_LIST) | COW_IF(KEY_ORDER) | COW_IF(POINTER) | COW_IF(INTEGER_KEYS) |                \
     COW_IF(STRING_KEYS) | COW_IF(NO_NULLS))

/* Says which place and steps of the copying function are meant. Another aim than at the first copy
 * ends the checks that have one. `place` may be NULL. */
void cow_checks_aim(cow_facts *facts, const cow_node *place, uint32_t first, uint32_t last);

/* Aims at the place that a variable is put back into, and at the steps since it was taken out. */
void cow_checks_aim_at_store(cow_facts *facts, const cow_node *store);

/* Returns those of these checks that every copy has passed, and keeps them going. */
cow_conditions cow_checks_ask(cow_facts *facts, cow_conditions wanted);

/* Before the rules, for an examined copy: starts the checks that a later remedy may need. */
void cow_checks_prepare(cow_facts *facts);

/* Whether a copy plainly passes: its checks look only at an array, which has only numbers and
 * strings. */
bool cow_checks_pass_plainly(const cow_checks *checks, const cow_sighting *sighting);

/* Runs the checks that are going on a later copy. Its facts need only a sighting and a result. */
void cow_checks_run(cow_facts *facts);

#endif
