#include "src/engine/prologue.h"

#include <stdbool.h>
#include <string.h>

/* An instruction matches where its first bytes, masked, equal `bytes`. */
typedef struct {
    uint8_t bytes[3];
    uint8_t mask[3];
    uint8_t length;
} pattern;

static const pattern movable[] = {
    {{0x50}, {0xf8}, 1},                         /* push rax..rdi */
    {{0x41, 0x50}, {0xff, 0xf8}, 2},             /* push r8..r15 */
    {{0x48, 0x89, 0xc0}, {0xfa, 0xff, 0xc0}, 3}, /* mov r64, r64 */
    {{0x48, 0x83, 0xec}, {0xff, 0xff, 0xff}, 4}, /* sub rsp, imm8 */
    {{0x48, 0x81, 0xec}, {0xff, 0xff, 0xff}, 7}, /* sub rsp, imm32 */
    {{0xb8}, {0xf8}, 5},                         /* mov r32, imm32 */
};

static bool matches(const pattern *known, const uint8_t *code, size_t size)
{
    if (known->length > size) {
        return false;
    }
    for (size_t i = 0; i < sizeof known->bytes && i < known->length; i++) {
        if ((code[i] & known->mask[i]) != known->bytes[i]) {
            return false;
        }
    }
    return true;
}

static size_t instruction_length(const uint8_t *code, size_t size)
{
    for (size_t i = 0; i < sizeof movable / sizeof *movable; i++) {
        if (matches(&movable[i], code, size)) {
            return movable[i].length;
        }
    }
    return 0;
}

size_t cow_prologue_landing(const uint8_t *code, size_t size)
{
    static const uint8_t endbr64[] = {0xf3, 0x0f, 0x1e, 0xfa};
    bool found = size >= sizeof endbr64 && memcmp(code, endbr64, sizeof endbr64) == 0;
    return found ? sizeof endbr64 : 0;
}

size_t cow_prologue_movable(const uint8_t *code, size_t size)
{
    size_t total = 0;
    while (total < COW_JUMP_SIZE) {
        size_t length = instruction_length(code + total, size - total);
        if (length == 0) {
            return 0;
        }
        total += length;
    }
    return total;
}
