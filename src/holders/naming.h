/* Turns the path by which a scan reached a holder into the holder's kind, name and place. */

#ifndef COW_HOLDERS_NAMING_H
#define COW_HOLDERS_NAMING_H

#include "src/heap/link.h"
#include "src/record/diagnosis.h"

typedef struct {
    cow_code *code;
    const cow_link *links;
    zend_execute_data *top; /* a key is shown only if the code near here spells it */
    size_t *oplines_read;   /* raised by the length of each function that is searched */
} cow_naming;

/* The holder at the end of `last`. Its name is put in `name`; a long path keeps its start and end.
 */
cow_holder cow_name_holder(const cow_naming *naming, const cow_link *last, cow_term *name);

/* The same without its file, line and whereabouts, which take a search of the code. */
cow_holder cow_name_chain(const cow_naming *naming, const cow_link *last, cow_term *name);

/* Appends one link to a name. */
void cow_name_link(const cow_naming *naming, const cow_link *link, cow_term *name);

#endif
