// Touching fresh pages is the largest single cost of a search, and a huge page is touched only once.
#include <malloc.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

#include "linux_process.h"

void linux_ask_for_huge_pages(const char *start, const char *end) {
    if (start < end) (void)madvise((void *)start, end - start, MADV_HUGEPAGE);
}

void linux_prefault(const char *start, size_t byte_count) {
    uintptr_t page = (uintptr_t)start & ~((uintptr_t)getpagesize() - 1);
    (void)madvise((void *)page, byte_count, MADV_POPULATE_WRITE);
}

void linux_tune_heap(void) {
    const uintptr_t huge_page = linux_huge_page_size;
    // Each thread caches its small blocks anyway, and these further lists would only have to be merged again.
    mallopt(M_MXFAST, 0);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
    mallopt(M_TOP_PAD, 96 << 20);
    const size_t more_than_is_left = 256 << 10;
    void *volatile growth = malloc(more_than_is_left);
    uintptr_t unused = (uintptr_t)growth;
    free(growth);
    // A stretch that has been touched, as the end of that block has, keeps its small pages, and forty of those cost as
    // much as a huge one. So all up to the next boundary is taken and never used.
    uintptr_t boundary = (unused + more_than_is_left + 4096 + huge_page) & ~(huge_page - 1);
    uintptr_t end = (uintptr_t)sbrk(0);
    if (unused != 0 && boundary < end && madvise((void *)boundary, end - boundary, MADV_HUGEPAGE) == 0) {
        void *volatile skipped = malloc(boundary - unused);
        (void)skipped;
    }
    mallopt(M_TOP_PAD, 1 << 20);
}
