/* The order in which a scan looks through the program: the likeliest and cheapest places first. */

#ifndef COW_HOLDERS_SCAN_ORDER_H
#define COW_HOLDERS_SCAN_ORDER_H

#include "src/holders/scan.h"

/* Searches from the frame `top` until no holder is missing or about `budget` is spent.
 * Returns what it spent. */
zend_long cow_scan_search(cow_scan *scan, zend_execute_data *top, zend_long budget);

#endif
