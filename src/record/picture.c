#include "src/record/picture.h"

void cow_picture_release(cow_picture *picture)
{
    if (!picture || --picture->users > 0) {
        return;
    }
    for (uint32_t i = 0; i < picture->retainer_count; i++) {
        pefree(picture->retainers[i].name, true);
    }
    for (uint32_t i = 0; i < picture->finding_count; i++) {
        pefree(picture->findings[i].cycle, true);
    }
    pefree(picture->retainers, true);
    pefree(picture, true);
}
