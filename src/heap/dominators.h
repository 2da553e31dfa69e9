/* Who keeps each value alive: the nearest value that every path from the roots to it goes through.
 * Dropping that frees it. The method is Lengauer and Tarjan's, whose time grows little faster than
 * the graph whatever its shape; the simpler ones are quadratic on linked lists. */

#ifndef COW_HEAP_DOMINATORS_H
#define COW_HEAP_DOMINATORS_H

#include "src/heap/graph.h"

/* Sets the `note` of each live node to its dominator, and uses up the arcs. If the graph lacks
 * arcs, or the work needs more than `room` bytes, sets it to the node's parent and returns false.
 */
bool cow_dominators_find(cow_graph *graph, size_t room);

#endif
