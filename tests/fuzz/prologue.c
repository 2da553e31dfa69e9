/* Holds the prologue decoder against Capstone: what it accepts must be whole instructions that do
 * the same at another address. */

#include "src/engine/prologue.h"

#include <assert.h>
#include <capstone/capstone.h>

#ifdef COW_CPU_ARM64

#define ARCHITECTURE CS_ARCH_ARM64, CS_MODE_ARM

static void check_movable(const cs_insn *instruction)
{
    const cs_arm64 *arm64 = &instruction->detail->arm64;
    assert(instruction->id == ARM64_INS_STP || instruction->id == ARM64_INS_STR ||
           instruction->id == ARM64_INS_MOV || instruction->id == ARM64_INS_SUB);
    for (uint8_t i = 0; i < arm64->op_count; i++) {
        assert(arm64->operands[i].type != ARM64_OP_MEM ||
               arm64->operands[i].mem.base == ARM64_REG_SP);
    }
}

#else

#define ARCHITECTURE CS_ARCH_X86, CS_MODE_64

static void check_movable(const cs_insn *instruction)
{
    const cs_x86 *x86 = &instruction->detail->x86;
    assert(instruction->id == X86_INS_PUSH || instruction->id == X86_INS_MOV ||
           instruction->id == X86_INS_SUB);
    for (uint8_t i = 0; i < x86->op_count; i++) {
        assert(x86->operands[i].type != X86_OP_MEM);
    }
}

#endif

int LLVMFuzzerTestOneInput(const uint8_t *code, size_t size)
{
    static csh capstone;
    if (!capstone) {
        cs_open(ARCHITECTURE, &capstone);
        cs_option(capstone, CS_OPT_DETAIL, CS_OPT_ON);
    }

    size_t landing = cow_prologue_landing(code, size);
    assert(landing <= size);
    size_t moved = cow_prologue_movable(code + landing, size - landing);
    if (moved == 0) {
        return 0;
    }
    assert(moved >= COW_JUMP_SIZE && moved <= COW_PROLOGUE_MAX && landing + moved <= size);

    cs_insn *instructions;
    size_t count = cs_disasm(capstone, code + landing, moved, 0, 0, &instructions);
    assert(count > 0);
    const cs_insn *last = &instructions[count - 1];
    assert(last->address < COW_JUMP_SIZE && last->address + last->size == moved);
    for (size_t i = 0; i < count; i++) {
        check_movable(&instructions[i]);
    }
    cs_free(instructions, count);
    return 0;
}
