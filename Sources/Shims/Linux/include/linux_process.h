// What Daybook asks of Linux and the GNU C library beyond POSIX. A port to another system replaces this target.
#pragma once
#include <stdbool.h>
#include <stddef.h>

/// Returns the program's arguments, up to a null. Swift's own list is empty where /proc is not mounted.
char **linux_arguments(void);

/// Starts a thread that runs on by itself. Returns 0, or an error number.
///
/// It begins on another processor than the caller's, if the process may use one, and is then free to move. Linux may
/// otherwise queue it behind the caller for some milliseconds, which is as long as a search takes.
int linux_start_thread(void *(*work)(void *), void *context);

/// Keeps freed memory for reuse, and asks for huge pages for the next 96 MB of the heap. All of it is only advice.
void linux_tune_heap(void);

enum { linux_huge_page_size = 2 << 20 };

/// Asks the kernel to read that part of the program into huge pages, which later runs map with one fault each.
void linux_ask_for_huge_pages(const char *start, const char *end);

/// Asks the kernel for the pages of that writable memory at once, instead of each at its first touch.
void linux_prefault(const char *start, size_t byte_count);

/// The vector instructions that the processor has and the kernel allows.
typedef struct {
    bool avx2, avx_vnni, avx512_vnni;
} vector_instructions;

vector_instructions linux_vector_instructions(void);
