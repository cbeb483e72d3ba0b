// Touching fresh pages is the largest single cost of a search, and Swift's Glibc module leaves out malloc.h.
#pragma once
#include <malloc.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

/// Keeps freed memory for reuse, and asks for huge pages for the next 32 MB of the heap. All of it is only advice.
static inline void shim_tune_heap(void) {
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_TOP_PAD, 32 << 20);
    uintptr_t start = (uintptr_t)sbrk(0);
    void *volatile growth = malloc(1 << 20);
    free(growth);
    madvise((void *)start, (uintptr_t)sbrk(0) - start, MADV_HUGEPAGE);
    mallopt(M_TOP_PAD, 1 << 20);
}
