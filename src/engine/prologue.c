#include "src/engine/prologue.h"

#include <string.h>

/* An instruction matches where its first four bytes or fewer, masked, equal `bits`. The first byte
 * is the lowest. */
typedef struct {
    uint32_t bits;
    uint32_t mask;
    uint8_t length;
} pattern;

#ifdef COW_CPU_ARM64

#define PACIASP 0xd503233f
#define PACIBSP 0xd503237f
#define PAC_TO_AUT 0x80 /* the bit that makes autiasp of paciasp, and autibsp of pacibsp */

/* Signing the return address also counts as a landing pad. */
static const pattern landings[] = {
    {0xd503245f, 0xffffff7f, 4}, /* bti c, bti jc */
    {PACIASP, 0xffffffff, 4},
    {PACIBSP, 0xffffffff, 4},
    {0},
};

static const pattern movable[] = {
    {0xa98003e0, 0xffc003e0, 4}, /* stp x, x, [sp, #n]! */
    {0xf8000fe0, 0xffe00fe0, 4}, /* str x, [sp, #n]! */
    {0xd10003ff, 0xff8003ff, 4}, /* sub sp, sp, #n */
    {0xaa0003e0, 0xffe0ffe0, 4}, /* mov x, x */
    {0},
};

static uint8_t *emit(uint8_t *out, uint32_t instruction)
{
    memcpy(out, &instruction, sizeof instruction);
    return out + sizeof instruction;
}

void cow_prologue_jump(uint8_t *out, const uint8_t *from, const uint8_t *to)
{
    emit(out, 0x14000000 | ((uint32_t)((uintptr_t)to - (uintptr_t)from) >> 2 & 0x03ffffff));
}

void cow_prologue_leave(uint8_t *out, const uint8_t *function, const void *to)
{
    uint32_t first;
    memcpy(&first, function, sizeof first);
    if (first == PACIASP || first == PACIBSP) {
        out = emit(out, first | PAC_TO_AUT);
    }
    /* Any call may clobber x16, and a landing pad takes a jump through it for a call. */
    out = emit(out, 0x58000050); /* ldr x16, the address below */
    out = emit(out, 0xd61f0200); /* br x16 */
    memcpy(out, (const void *)&to, sizeof to);
}

#else

static const pattern landings[] = {
    {0xfa1e0ff3, 0xffffffff, 4}, /* endbr64 */
    {0},
};

static const pattern movable[] = {
    {0x50, 0xf8, 1},         /* push rax..rdi */
    {0x5041, 0xf8ff, 2},     /* push r8..r15 */
    {0xc08948, 0xc0fffa, 3}, /* mov r64, r64 */
    {0xec8348, 0xffffff, 4}, /* sub rsp, imm8 */
    {0xec8148, 0xffffff, 7}, /* sub rsp, imm32 */
    {0xb8, 0xf8, 5},         /* mov r32, imm32 */
    {0},
};

void cow_prologue_jump(uint8_t *out, const uint8_t *from, const uint8_t *to)
{
    int32_t offset = (int32_t)((intptr_t)to - (intptr_t)(from + COW_JUMP_SIZE));
    out[0] = 0xe9;
    memcpy(out + 1, &offset, sizeof offset);
}

void cow_prologue_leave(uint8_t *out, const uint8_t *function, const void *to)
{
    static const uint8_t through_next_word[] = {0xff, 0x25, 0, 0, 0, 0};
    (void)function;
    memcpy(out, through_next_word, sizeof through_next_word);
    memcpy(out + sizeof through_next_word, (const void *)&to, sizeof to);
}

#endif

/* The length of the first instruction if it is one of those known, else 0. */
static size_t length_among(const pattern *known, const uint8_t *code, size_t size)
{
    uint32_t bits = 0;
    for (size_t i = 0; i < sizeof bits && i < size; i++) {
        bits |= (uint32_t)code[i] << 8 * i;
    }
    while (known->length && (known->length > size || (bits & known->mask) != known->bits)) {
        known++;
    }
    return known->length;
}

size_t cow_prologue_landing(const uint8_t *code, size_t size)
{
    return length_among(landings, code, size);
}

size_t cow_prologue_movable(const uint8_t *code, size_t size)
{
    size_t total = 0;
    while (total < COW_JUMP_SIZE) {
        size_t length = length_among(movable, code + total, size - total);
        if (length == 0) {
            return 0;
        }
        total += length;
    }
    return total;
}
