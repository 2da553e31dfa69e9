/* What the code around a copy does with the value, read from the opcodes. */

#ifndef COW_DIAGNOSE_FACTS_H
#define COW_DIAGNOSE_FACTS_H

#include "src/diagnose/phrase.h"
#include "src/diagnose/sighting.h"
#include "src/record/site.h"

/* How the written variable came by the value that it shares. */
typedef enum {
    COW_FROM_UNKNOWN, /* also where the other holders got the value from the variable */
    COW_FROM_PARAMETER,
    COW_FROM_VARIABLE, /* see `origin` */
    COW_FROM_EXPRESSION,
    COW_FROM_LOOP, /* it is the value variable of a foreach over `origin` */
} cow_provenance;

typedef struct {
    const cow_sighting *sighting;
    const cow_site *site;
    const cow_holders *holders; /* of this copy */
    bool same_source;           /* the site copied a value at this address before */

    cow_phrase variable;
    const char *callee; /* for an input that is no variable, the function that returned it */
    int replaces_input; /* the input that the result is assigned over, or -1 */
    bool stores_itself; /* the write puts the variable into one of its own elements */

    cow_provenance provenance;
    uint32_t parameter; /* its position, from 1 */
    cow_phrase origin;  /* for a parameter, what the caller passed */
    bool from_template; /* `origin` gives the same value time after time */
    bool written_back;  /* the variable is later assigned to `origin` */
    bool given_to_method;
    bool round_trip; /* it is returned, and the caller assigns that to `origin` */
} cow_facts;

/* Fills in all that follows `same_source`. */
void cow_facts_gather(cow_facts *facts);

/* Whether the copy's result is only looped over, counted or searched, while its input is not
 * written to: the input would then do as well. */
bool cow_facts_result_is_only_read(const cow_facts *facts);

/* The first holder whose last variable or property is named as that of `path`, or NULL. */
const cow_holder *cow_facts_holder_like(const cow_facts *facts, const cow_phrase *path);

#endif
