#include "src/observe/status.h"

cow_hook_status cow_hooks = {.no_probe = "cowtrace.mode is off"};

const char *cow_mode_name(cow_mode mode)
{
    static const char *const names[] = {
        [COW_MODE_OFF] = "off", [COW_MODE_LIGHT] = "light", [COW_MODE_FULL] = "full"};
    return names[mode];
}
