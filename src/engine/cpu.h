/* Which CPU's machine code the probe reads and writes. Defining one of these names beforehand
 * chooses it on any CPU, as the fuzzer does. COW_CPU_OTHER has no probe. */

#ifndef COW_ENGINE_CPU_H
#define COW_ENGINE_CPU_H

#if !defined(COW_CPU_X86_64) && !defined(COW_CPU_ARM64) && !defined(COW_CPU_OTHER)
#if defined(__linux__) && defined(__x86_64__) && defined(__LP64__)
#define COW_CPU_X86_64
#elif defined(__linux__) && defined(__AARCH64EL__) && defined(__LP64__)
#define COW_CPU_ARM64
#else
#define COW_CPU_OTHER
#endif
#endif

/* The length of a near jump, and how far it reaches in either direction. */
#ifdef COW_CPU_ARM64
#define COW_JUMP_SIZE 4
#define COW_JUMP_REACH (1L << 27)
#else
#define COW_JUMP_SIZE 5
#define COW_JUMP_REACH (1L << 31)
#endif

#endif
