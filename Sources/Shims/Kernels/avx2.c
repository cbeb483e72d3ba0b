#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL_SET avx2_kernels
#define LANES 8
#define TARGET __attribute__((target("avx2,fma,popcnt")))
#define ADD_PRODUCTS(sums, bytes, weights) \
    (sums + (ints)_mm256_madd_epi16(_mm256_maddubs_epi16(bytes, weights), _mm256_set1_epi16(1)))
#include "loops.h"
#endif
