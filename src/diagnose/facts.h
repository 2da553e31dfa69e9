/* What the code around a copy does with the value, read from the opcodes. */

#ifndef COW_DIAGNOSE_FACTS_H
#define COW_DIAGNOSE_FACTS_H

#include "src/diagnose/phrase.h"
#include "src/diagnose/sighting.h"
#include "src/record/site.h"

/* How the written variable came by its value. */
typedef enum {
    COW_FROM_UNKNOWN,
    COW_FROM_PARAMETER,
    COW_FROM_VARIABLE, /* see `origin` */
    COW_FROM_CALL,
    COW_FROM_LOOP, /* it is the value variable of a foreach over `origin` */
} cow_provenance;

typedef struct {
    const cow_sighting *sighting;
    const cow_site *site;
    const cow_holders *holders; /* of this copy */
    bool same_source;           /* the site copied this very value before */

    cow_phrase variable;
    int replaces_input; /* the input that the result is assigned over, or -1 */

    cow_provenance provenance;
    cow_phrase origin; /* for a parameter, what the caller passed */
    bool written_back; /* the variable is later assigned to `origin` */
    bool passed_on;    /* it is later an argument of a call */
    bool round_trip;   /* it is returned, and the caller assigns that to `origin` */
} cow_facts;

/* Fills in all that follows `same_source`. */
void cow_facts_gather(cow_facts *facts);

#endif
