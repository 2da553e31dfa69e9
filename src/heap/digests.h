/* A digest of the content of each string and array in a graph. Two arrays get the same one if one
 * could stand in for the other: the same keys in the same order, with equal strings and arrays and
 * the same objects, and no bound reference. */

#ifndef COW_HEAP_DIGESTS_H
#define COW_HEAP_DIGESTS_H

#include "src/heap/graph.h"

/* Leaves it in the `note` of each live array, as the walk has for strings. With 32 bits, about one
 * value in a thousand has another's digest by chance on a heap of ten million. */
void cow_digests_take(cow_graph *graph);

#endif
