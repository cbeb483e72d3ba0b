#include "kernels.h"

extern const kernel_set avx512_kernels, avx2_kernels, portable_kernels;

#ifdef __x86_64__
// The C library has asked the processor already. The compiler's own test would ask again whenever the program starts.
#include <sys/platform/x86.h>
#endif

const kernel_set *kernel_set_at(long rank) {
#ifdef __x86_64__
    bool has_avx2 = CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(FMA) && CPU_FEATURE_ACTIVE(POPCNT);
    bool has_avx512 = CPU_FEATURE_ACTIVE(AVX512F) && CPU_FEATURE_ACTIVE(AVX512BW) && CPU_FEATURE_ACTIVE(AVX512_VNNI);
    if (has_avx2 && has_avx512 && rank-- == 0) return &avx512_kernels;
    if (has_avx2 && rank-- == 0) return &avx2_kernels;
#endif
    return rank == 0 ? &portable_kernels : 0;
}

const kernel_set *fastest_kernel_set(void) { return kernel_set_at(0); }
