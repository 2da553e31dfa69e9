# Reads C files. Complains of each include of a higher layer, and prints for tsort which module
# includes which. A module is a .c file together with the header of its name.

BEGIN {
    count = split("engine record source heap holders trend snapshot advice observe report summary api", layers)
    for (i = 1; i <= count; i++) {
        height[layers[i]] = i
    }
}

# The module's entry stands beside the api.
function height_of(path, parts) {
    return split(path, parts, "/") > 1 ? height[parts[2]] : height["api"]
}

function module_of(path) {
    sub(/\.[a-z]+$/, "", path)
    return path
}

/^#include "(src\/|php_cowtrace\.h)/ {
    included = substr($2, 2, length($2) - 2)
    if (!height_of(FILENAME) || height_of(included) > height_of(FILENAME)) {
        printf "%s:%d: includes %s, which is not in its layer or below\n", FILENAME, FNR, included >"/dev/stderr"
        status = 1
    }
    # php_cowtrace.h declares nothing of php_cowtrace.c that the api could call.
    if (FILENAME != "php_cowtrace.c") {
        print module_of(FILENAME), module_of(included)
    }
}

END {
    exit status
}
