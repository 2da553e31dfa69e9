/* How far the peak would fall for each saving.
 *
 * A picture shows a saving at one moment, and a peak falls only until another moment is the
 * highest. So each saving is followed along the timeline, by the line that allocated it, and
 * through the other pictures. */

#ifndef COW_TREND_FALLS_H
#define COW_TREND_FALLS_H

#include "src/record/memory.h"

/* Adds a finding for each saving that would lower the peak: those of `memory->at_peak`, its whole
 * lists, and the buffers that built-ins cut down. `peak` is the profile of the peak. */
void cow_falls_find(cow_memory *memory, const cow_profile *peak);

#endif
