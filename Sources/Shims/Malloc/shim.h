// Touching fresh pages is the largest single cost of a search, and Swift's Glibc module leaves out malloc.h.
#pragma once
#include <malloc.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

/// Keeps freed memory for reuse, and asks for huge pages for the next 32 MB of the heap. All of it is only advice.
static inline void shim_tune_heap(void) {
    const uintptr_t huge_page = 2 << 20;
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_TOP_PAD, 32 << 20);
    void *volatile growth = malloc(1 << 20);
    uintptr_t unused = (uintptr_t)growth;
    free(growth);
    // Up to the first boundary the pages would be small ones, and forty of those cost as much as a huge one.
    // That stretch is taken and never touched.
    uintptr_t boundary = (unused + huge_page - 1) & ~(huge_page - 1);
    uintptr_t end = (uintptr_t)sbrk(0);
    if (unused != 0 && boundary < end && madvise((void *)boundary, end - boundary, MADV_HUGEPAGE) == 0) {
        void *volatile skipped = malloc(boundary - unused);
        (void)skipped;
    }
    mallopt(M_TOP_PAD, 1 << 20);
}
