#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL_SET avx512_kernels
#define LANES 16
#define TARGET __attribute__((target("avx512f,avx512bw,avx512vnni,fma,popcnt"), min_vector_width(512)))
#define ADD_PRODUCTS(sums, bytes, weights) (ints) _mm512_dpbusd_epi32(sums, bytes, weights)
#include "loops.h"
#endif
