/* Turns the path by which a scan reached a holder into the holder's kind, name and place. */

#ifndef COW_DIAGNOSE_NAMING_H
#define COW_DIAGNOSE_NAMING_H

#include "src/diagnose/phrase.h"
#include "src/diagnose/scan.h"
#include "src/record/site.h"

typedef struct {
    cow_code *code;
    const cow_link *links;
    zend_execute_data *top; /* a key is shown only if the code near here spells it */
    size_t *oplines_read;   /* raised by the length of each function that is searched */
} cow_naming;

/* The holder at the end of `last`. Its name points into `name`. */
cow_holder cow_name_holder(const cow_naming *naming, const cow_link *last, cow_phrase *name);

#endif
