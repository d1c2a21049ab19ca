// Which vector instructions this CPU has. For x86 only: other builds use just what they may assume.
#pragma once

// glibc has asked the CPU already. Asking again takes 30 microseconds in a virtual machine. Its
// header is not valid C++ for clang.
#if __has_include(<sys/platform/x86.h>) && !defined(__clang__)
#include <sys/platform/x86.h>
#define CLUMSY_CRUCIBLE_CPU_HAS(glibc_name, compiler_name) CPU_FEATURE_ACTIVE(glibc_name)
#else
#define CLUMSY_CRUCIBLE_CPU_HAS(glibc_name, compiler_name) __builtin_cpu_supports(compiler_name)
#endif

namespace clumsy_crucible {

// Each checks every feature that Highway turns on for that target.

inline bool cpu_has_sse4() {
  return CLUMSY_CRUCIBLE_CPU_HAS(SSSE3, "ssse3") && CLUMSY_CRUCIBLE_CPU_HAS(SSE4_1, "sse4.1") &&
         CLUMSY_CRUCIBLE_CPU_HAS(SSE4_2, "sse4.2") && CLUMSY_CRUCIBLE_CPU_HAS(POPCNT, "popcnt");
}

inline bool cpu_has_avx2() {
  return cpu_has_sse4() && CLUMSY_CRUCIBLE_CPU_HAS(AVX, "avx") &&
         CLUMSY_CRUCIBLE_CPU_HAS(AVX2, "avx2");
}

inline bool cpu_has_avx512() {
  return cpu_has_avx2() && CLUMSY_CRUCIBLE_CPU_HAS(AVX512F, "avx512f") &&
         CLUMSY_CRUCIBLE_CPU_HAS(AVX512VL, "avx512vl") &&
         CLUMSY_CRUCIBLE_CPU_HAS(AVX512DQ, "avx512dq") &&
         CLUMSY_CRUCIBLE_CPU_HAS(AVX512BW, "avx512bw") &&
         CLUMSY_CRUCIBLE_CPU_HAS(AVX512CD, "avx512cd");
}

}  // namespace clumsy_crucible

#undef CLUMSY_CRUCIBLE_CPU_HAS
