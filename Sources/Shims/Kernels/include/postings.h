// Helps to read postings, with instructions that Swift cannot ask for.
#pragma once
#include <stdint.h>
#include <string.h>

enum { kernel_varint_step = 16 };

/// Counts the varints that end in the first `wanted` of sixteen bytes: each has one byte whose top bit is clear.
/// Returns -1 if one of those bytes is 1.
static inline __attribute__((always_inline)) long kernel_count_varints(const void *start, long wanted) {
    typedef int8_t bytes __attribute__((vector_size(kernel_varint_step)));
    typedef uint64_t words __attribute__((vector_size(kernel_varint_step)));
    static const int8_t masks[2 * kernel_varint_step] = {-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1};
    bytes all, mask;
    memcpy(&all, start, sizeof all);
    memcpy(&mask, masks + (wanted < kernel_varint_step ? kernel_varint_step - wanted : 0), sizeof mask);
    // A varint's end sets the lowest bit of its byte, and a 1 sets a high one.
    words marks = (words)((((all >= 0) & 1) | ((all == 1) & 0x40)) & mask);
    uint64_t sums = marks[0] + marks[1];
    if (sums & 0xC0C0C0C0C0C0C0C0) return -1;
    // The product's top byte is the sum of all eight.
    return (long)(sums * 0x0101010101010101 >> 56);
}

/// Has the processor fetch that memory meanwhile.
static inline __attribute__((always_inline)) void kernel_prefetch(const void *address) { __builtin_prefetch(address); }
