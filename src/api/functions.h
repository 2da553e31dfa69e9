/* The functions that start, stop and read a trace. */

#ifndef COW_API_FUNCTIONS_H
#define COW_API_FUNCTIONS_H

#include "src/record/record.h"

/* Makes `result` the report of this record, as it is now. */
void cow_report_into(zval *result, cow_record *record);

#endif
